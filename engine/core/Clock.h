#pragma once

#include "engine/core/Task.h"
#include "engine/core/Time.h"

#include <functional>

namespace landfall {

/// Time and timers, handed in so that the engine runs unchanged on simulated time.
class Clock {
public:
    Clock() = default;
    Q_DISABLE_COPY_MOVE(Clock)
    virtual ~Clock() = default;

    [[nodiscard]] virtual Instant now() const = 0;
    [[nodiscard]] virtual Timestamp calendarTime() const = 0;

    /// Calls back from the event loop, never from inside this call. The callback must not throw.
    virtual void after(Duration delay, std::function<void()> callback) = 0;

    Task<> sleep(Duration delay);
};

/// A sleep that can be cut short. A ring while nobody waits ends the next wait at once.
class Bell {
public:
    explicit Bell(Clock& clock) : m_clock(clock) {}

    /// The waiter goes on from the event loop, so ringing never re-enters the caller.
    void ring();
    Task<> wait(Duration atMost);

private:
    Clock& m_clock;
    std::function<void(bool)> m_wake;
    bool m_rung = false;
};

} // namespace landfall
