#include "engine/core/SystemClock.h"

#include <QTimer>

namespace landfall {

Instant SystemClock::now() const {
    return std::chrono::time_point_cast<Duration>(std::chrono::steady_clock::now());
}

Timestamp SystemClock::calendarTime() const {
    return std::chrono::time_point_cast<Duration>(std::chrono::system_clock::now());
}

void SystemClock::after(Duration delay, std::function<void()> callback) {
    QTimer::singleShot(std::max(delay, 0ms), Qt::PreciseTimer, &m_timers, std::move(callback));
}

} // namespace landfall
