#pragma once

#include <atomic>
#include <functional>
#include <thread>
#include <vector>

namespace landfall {

/// The results of a pure function that is needed for 0, 1, 2 and so on. Another thread works ahead, and the caller
/// works out what is not ready. So it never waits, and what it gets does not depend on timing.
template <class Result>
class SecondCore {
public:
    /// `compute` must not throw. A thread is started only for at least `fewestWorthAThread`.
    SecondCore(std::size_t count, std::size_t fewestWorthAThread, std::function<Result(std::size_t)> compute)
        : m_compute(std::move(compute)), m_cells(count < fewestWorthAThread ? 0 : count) {
        if (!m_cells.empty())
            m_thread = std::jthread([this](const std::stop_token& stop) { workAhead(stop); });
    }

    Result at(std::size_t index) {
        if (m_cells.empty())
            return m_compute(index);
        const Cell& cell = m_cells.at(index);
        std::size_t next = m_next;
        if (next <= index)
            m_next.compare_exchange_strong(next, index + 1); // The thread is behind, and need not catch up.
        else if (!cell.isReady)
            computeNext(); // The thread is at work on it, and will likely be done after this.
        return cell.isReady ? cell.value : m_compute(index);
    }

private:
    struct Cell {
        Result value{};
        std::atomic<bool> isReady = false;
    };

    /// False if there is none left. `m_next` only grows, so no cell is written twice.
    bool computeNext() {
        const std::size_t index = m_next++;
        if (index >= m_cells.size())
            return false;
        m_cells[index].value = m_compute(index);
        m_cells[index].isReady = true;
        return true;
    }

    void workAhead(const std::stop_token& stop) {
        while (computeNext()) {
            if (stop.stop_requested())
                return;
        }
    }

    std::function<Result(std::size_t)> m_compute;
    std::vector<Cell> m_cells;
    std::atomic<std::size_t> m_next = 0;
    std::jthread m_thread; ///< Last, so that it ends before what it uses.
};

} // namespace landfall
