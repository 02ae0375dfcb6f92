#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <ctime>

namespace landfall::test {

/// Finds the longest time for which this thread did not return to its event loop.
class Stalls {
public:
    Stalls() {
        QObject::connect(&m_ticks, &QTimer::timeout, [this] { tick(); });
        m_ticks.setTimerType(Qt::PreciseTimer);
        m_ticks.start(1);
        m_clock.start();
    }

    void tick() {
        const double worked = workedMs();
        longestMs = std::max(longestMs, static_cast<double>(m_clock.restart()));
        longestWorkMs = std::max(longestWorkMs, worked - std::exchange(m_workedMs, worked));
    }

    double longestMs = 0;
    double longestWorkMs = 0; ///< Of this thread's own processor time, which other programs do not inflate.

private:
    static double workedMs() {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
    }

    QTimer m_ticks;
    QElapsedTimer m_clock;
    double m_workedMs = workedMs();
};

} // namespace landfall::test
