#include "engine/core/Clock.h"

namespace landfall {

Task<> Clock::sleep(Duration delay) {
    const Completion<bool> elapsed;
    after(delay, [wake = elapsed.callback()] { wake(true); });
    co_await elapsed;
}

void Bell::ring() {
    m_rung = true;
    if (m_wake)
        m_clock.after(0ms, [wake = std::exchange(m_wake, {})] { wake(true); });
}

Task<> Bell::wait(Duration atMost) {
    const Completion<bool> woken;
    m_wake = woken.callback();
    m_clock.after(m_rung ? 0ms : atMost, [wake = m_wake] { wake(true); });
    co_await woken;
    m_wake = {};
    m_rung = false;
}

} // namespace landfall
