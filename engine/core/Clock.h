#pragma once

#include "engine/core/Task.h"
#include "engine/core/Time.h"

#include <functional>
#include <map>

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

    /// Has a second core do pure work while this thread goes on, and then calls back on this thread. On simulated time
    /// both happen inside this call. The work must own what it uses, and neither may throw.
    virtual void offload(std::function<void()> work, std::function<void()> callback) = 0;

    Task<> sleep(Duration delay);
};

/// Wakes the coroutines that wait for news, so that none has to poll. News that comes while nobody waits ends the next
/// wait at once.
class Signal {
public:
    explicit Signal(Clock& clock) : m_clock(clock) {}

    /// The waiters go on from the event loop, so this never re-enters the caller.
    void notify();
    Task<> wait(Duration atMost);
    /// Tests the condition now and after each piece of news. False if the time ran out first.
    Task<bool> until(std::function<bool()> condition, Duration atMost);

private:
    Clock& m_clock;
    std::map<std::uint64_t, std::function<void(bool)>> m_waiters; ///< In the order of their arrival.
    std::uint64_t m_arrivals = 0;
    bool m_missedNews = false;
};

} // namespace landfall
