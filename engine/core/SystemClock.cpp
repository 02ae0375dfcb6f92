#include "engine/core/SystemClock.h"

namespace landfall {

SystemClock::SystemClock() {
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout([this] { callWhatIsDue(); });
    m_secondCore.setMaxThreadCount(1);
}

Instant SystemClock::now() const {
    return std::chrono::time_point_cast<Duration>(std::chrono::steady_clock::now());
}

Timestamp SystemClock::calendarTime() const {
    return std::chrono::time_point_cast<Duration>(std::chrono::system_clock::now());
}

void SystemClock::after(Duration delay, std::function<void()> callback) {
    if (delay <= 0ms) {
        QMetaObject::invokeMethod(&m_timer, std::move(callback), Qt::QueuedConnection);
        return;
    }
    const auto place = m_waiting.emplace(std::chrono::steady_clock::now() + delay, std::move(callback));
    if (place == m_waiting.begin())
        setTimer();
}

void SystemClock::offload(std::function<void()> work, std::function<void()> callback) {
    m_secondCore.start([this, work = std::move(work), callback = std::move(callback)]() mutable {
        work();
        QMetaObject::invokeMethod(&m_timer, std::move(callback), Qt::QueuedConnection);
    });
}

void SystemClock::setTimer() {
    const auto left = std::chrono::ceil<Duration>(m_waiting.begin()->first - std::chrono::steady_clock::now());
    m_timer.start(std::max(left, 0ms));
}

/// Each goes through the event loop, since a callback may run a loop of its own.
void SystemClock::callWhatIsDue() {
    const auto now = std::chrono::steady_clock::now();
    while (!m_waiting.empty() && m_waiting.begin()->first <= now) {
        after(0ms, std::move(m_waiting.begin()->second));
        m_waiting.erase(m_waiting.begin());
    }
    if (!m_waiting.empty())
        setTimer();
}

} // namespace landfall
