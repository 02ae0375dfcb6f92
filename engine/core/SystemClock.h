#pragma once

#include "engine/core/Clock.h"

#include <QEventLoop>
#include <QObject>

namespace landfall {

/// Real time, with timers on the event loop of the thread that made it.
class SystemClock final : public Clock {
public:
    [[nodiscard]] Instant now() const override;
    [[nodiscard]] Timestamp calendarTime() const override;
    void after(Duration delay, std::function<void()> callback) override;

    /// Runs this thread's events until the task ends.
    template <class T>
    T run(Task<T> task) {
        QEventLoop loop;
        while (!task.done())
            loop.processEvents(QEventLoop::WaitForMoreEvents);
        return task.result();
    }

private:
    QObject m_timers;
};

} // namespace landfall
