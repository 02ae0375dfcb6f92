#pragma once

#include <atomic>
#include <functional>
#include <thread>
#include <vector>

namespace landfall {

/// The results of a pure function that is needed for 0, 1, 2 and so on. Another thread works them out from the far end,
/// and the caller does the rest itself. So it never waits, and what it gets does not depend on timing.
template <class Result>
class SecondCore {
public:
    /// `compute` must not throw. A thread is started only for at least `fewestWorthAThread`.
    SecondCore(std::size_t count, std::size_t fewestWorthAThread, std::function<Result(std::size_t)> compute)
        : m_compute(std::move(compute)), m_firstDone(count) {
        if (count < fewestWorthAThread)
            return;
        m_results.resize(count);
        m_thread = std::jthread([this](const std::stop_token& stop) { workBackwards(stop); });
    }

    Result at(std::size_t index) {
        m_lastAsked = index;
        return index >= m_firstDone ? m_results.at(index).value : m_compute(index);
    }

private:
    /// Keeps std::vector from packing the results into shared bytes.
    struct Cell {
        Result value{};
    };

    void workBackwards(const std::stop_token& stop) {
        while (!stop.stop_requested() && m_firstDone > m_lastAsked + 1) {
            const std::size_t index = m_firstDone - 1;
            m_results[index].value = m_compute(index);
            m_firstDone = index;
        }
    }

    std::function<Result(std::size_t)> m_compute;
    std::vector<Cell> m_results;
    std::atomic<std::size_t> m_firstDone;
    std::atomic<std::size_t> m_lastAsked = 0;
    std::jthread m_thread; ///< Last, so that it ends before what it uses.
};

} // namespace landfall
