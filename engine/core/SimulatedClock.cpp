#include "engine/core/SimulatedClock.h"

namespace landfall {

void SimulatedClock::after(Duration delay, std::function<void()> callback) {
    m_timers.emplace(m_now + std::max(delay, 0ms), std::move(callback));
}

void SimulatedClock::offload(std::function<void()> work, std::function<void()> callback) {
    work();
    callback();
}

bool SimulatedClock::step() {
    if (m_timers.empty())
        return false;
    const auto timer = m_timers.extract(m_timers.begin());
    m_now = std::max(m_now, timer.key());
    timer.mapped()();
    return true;
}

void SimulatedClock::advance(Duration span) {
    const Instant end = m_now + span;
    while (!m_timers.empty() && m_timers.begin()->first <= end)
        step();
    m_now = std::max(m_now, end);
}

} // namespace landfall
