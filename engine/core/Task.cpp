#include "engine/core/Task.h"

namespace landfall {
namespace {

Task<> takeSteps(std::size_t& next, std::size_t count, const std::function<Task<>(std::size_t)>& step) {
    try {
        while (next < count) {
            const Task<> task = step(next++);
            co_await task;
        }
    } catch (...) {
        next = count; // The other workers stop too.
        throw;
    }
}

} // namespace

void TaskGroup::add(Task<> task) {
    if (m_tasks.size() > 2 * m_running)
        std::erase_if(m_tasks, [](const Task<>& each) { return each.done(); });
    m_tasks.push_back(watch(std::move(task)));
}

void TaskGroup::rethrow() const {
    if (m_failure)
        std::rethrow_exception(m_failure);
}

Task<> TaskGroup::watch(Task<> task) {
    ++m_running;
    try {
        co_await task;
    } catch (...) {
        if (!m_failure)
            m_failure = std::current_exception();
    }
    --m_running;
}

Task<> forEachConcurrently(std::size_t count, std::size_t width, std::function<Task<>(std::size_t)> step) {
    std::size_t next = 0;
    std::vector<Task<>> workers;
    while (workers.size() < width && next < count)
        workers.push_back(takeSteps(next, count, step));
    for (const Task<>& worker : workers)
        co_await worker;
}

} // namespace landfall
