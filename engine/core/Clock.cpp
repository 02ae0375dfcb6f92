#include "engine/core/Clock.h"

namespace landfall {

Task<> Clock::sleep(Duration delay) {
    const Completion<bool> elapsed;
    after(delay, [wake = elapsed.callback()] { wake(true); });
    co_await elapsed;
}

void Signal::notify() {
    m_missedNews = true;
    for (auto& [arrival, wake] : m_waiters)
        m_clock.after(0ms, [wake = std::move(wake)] { wake(true); });
    m_waiters.clear();
}

Task<> Signal::wait(Duration atMost) {
    const Completion<bool> woken;
    const std::uint64_t arrival = ++m_arrivals;
    m_waiters[arrival] = woken.callback();
    m_clock.after(m_missedNews ? 0ms : atMost, [wake = woken.callback()] { wake(true); });
    co_await woken;
    m_waiters.erase(arrival);
    m_missedNews = false;
}

Task<bool> Signal::until(std::function<bool()> condition, Duration atMost) {
    const Instant limit = m_clock.now() + atMost;
    while (!condition()) {
        const Duration left = limit - m_clock.now();
        if (left <= 0ms)
            co_return false;
        co_await wait(left);
    }
    co_return true;
}

} // namespace landfall
