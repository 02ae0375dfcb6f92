#include "engine/rpc/SharedCall.h"

namespace landfall {

Task<> SharedCall::join(std::function<Task<>()> start) {
    const Completion<std::exception_ptr> ended;
    m_waiters.push_back(ended.callback());
    begin(start);
    const std::exception_ptr failure = co_await ended;
    if (failure)
        std::rethrow_exception(failure);
}

void SharedCall::begin(const std::function<Task<>()>& start) {
    if (m_reads.idle())
        m_reads.add(run(start()));
}

Task<> SharedCall::run(Task<> read) {
    std::exception_ptr failure;
    try {
        co_await read;
    } catch (...) {
        failure = std::current_exception();
    }
    // From the event loop, since a waiter may go on to destroy this object.
    m_clock.after(0ms, [waiters = std::move(m_waiters), failure] {
        for (const Waiter& wake : waiters)
            wake(failure);
    });
    m_waiters.clear();
}

} // namespace landfall
