#pragma once

#include "engine/core/Clock.h"
#include "engine/core/Error.h"

#include <map>

namespace landfall {

/// Time that moves only when told to, straight to the next timer. Equal times fire in the order they were set.
class SimulatedClock final : public Clock {
public:
    [[nodiscard]] Instant now() const override { return m_now; }
    [[nodiscard]] Timestamp calendarTime() const override { return m_calendarStart + m_now.time_since_epoch(); }
    void after(Duration delay, std::function<void()> callback) override;
    void offload(std::function<void()> work, std::function<void()> callback) override;

    /// Fires the next timer. False if there is none.
    bool step();
    /// Lets time pass, firing what falls due.
    void advance(Duration span);
    /// Lets time pass with no timer firing, as for a suspended process.
    void suspend(Duration span) { m_now += span; }
    void shiftCalendar(Duration by) { m_calendarStart += by; }

    template <class T>
    T run(Task<T> task, Duration limit = 24h) {
        const Instant end = m_now + limit;
        while (!task.done())
            require(m_now <= end && step(), "the task never ends");
        return task.result();
    }

private:
    Instant m_now{};
    Timestamp m_calendarStart{std::chrono::sys_days(std::chrono::year(2026) / 12 / 1)};
    std::multimap<Instant, std::function<void()>> m_timers;
};

} // namespace landfall
