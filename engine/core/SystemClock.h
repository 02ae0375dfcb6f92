#pragma once

#include "engine/core/Clock.h"

#include <QEventLoop>
#include <QThreadPool>
#include <QTimer>

#include <map>

namespace landfall {

/// Real time, with timers on the event loop of the thread that made it.
class SystemClock final : public Clock {
public:
    SystemClock();

    [[nodiscard]] Instant now() const override;
    [[nodiscard]] Timestamp calendarTime() const override;
    void after(Duration delay, std::function<void()> callback) override;
    void offload(std::function<void()> work, std::function<void()> callback) override;

    /// Runs this thread's events until the task ends.
    template <class T>
    T run(Task<T> task) {
        QEventLoop loop;
        while (!task.done())
            loop.processEvents(QEventLoop::WaitForMoreEvents);
        return task.result();
    }

private:
    void setTimer();
    void callWhatIsDue();

    /// Qt keeps its timers in a list, which is slow with the thousands that a busy server has. So they share one.
    std::multimap<std::chrono::steady_clock::time_point, std::function<void()>> m_waiting;
    QTimer m_timer;
    QThreadPool m_secondCore; ///< Last, so that its work ends before the timer to which it posts.
};

} // namespace landfall
