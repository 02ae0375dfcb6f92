#pragma once

#include "engine/core/Clock.h"
#include "engine/ledger/Database.h"

namespace landfall {

/// Lets the writes that arrive together share one commit, and so one wait for the disk.
class GroupCommit {
public:
    GroupCommit(Database& database, Clock& clock) : m_db(database), m_clock(clock) {}

    /// Ends once the change is durable. A change that throws a Refusal is undone alone, and the exception comes out
    /// here. The task must not be destroyed before it ends, unless this object goes with it.
    Task<> write(std::function<void()> change);

private:
    struct Job {
        std::function<void()> change;
        std::function<void(std::exception_ptr)> done;
        std::exception_ptr failure;
    };

    Task<> flushSoon();
    void commit(std::vector<Job>& jobs);

    Database& m_db;
    Clock& m_clock;
    std::vector<Job> m_waiting;
    TaskGroup m_flushes;
};

} // namespace landfall
