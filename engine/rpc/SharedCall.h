#pragma once

#include "engine/core/Clock.h"

namespace landfall {

/// Lets callers who need the same thing at the same time share one read of it.
class SharedCall {
public:
    explicit SharedCall(Clock& clock) : m_clock(clock) {}
    Q_DISABLE_COPY_MOVE(SharedCall)

    /// Starts the read unless one is under way, waits for its end, and throws what it threw. The read goes on even if
    /// its callers are cancelled.
    Task<> join(std::function<Task<>()> start);
    /// Starts the read unless one is under way, and does not wait. Only those who join it learn of a failure.
    void begin(const std::function<Task<>()>& start);

private:
    using Waiter = std::function<void(std::exception_ptr)>;

    Task<> run(Task<> read);

    Clock& m_clock;
    std::vector<Waiter> m_waiters;
    TaskGroup m_reads;
};

} // namespace landfall
