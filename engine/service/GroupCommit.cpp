#include "engine/service/GroupCommit.h"

namespace landfall {

Task<> GroupCommit::write(std::function<void()> change) {
    const Completion<std::exception_ptr> written;
    m_waiting.push_back(Job{std::move(change), written.callback()});
    if (m_waiting.size() == 1)
        m_flushes.add(flushSoon());
    const std::exception_ptr failure = co_await written;
    if (failure)
        std::rethrow_exception(failure);
}

Task<> GroupCommit::flushSoon() {
    co_await m_clock.sleep(0ms);
    std::vector<Job> jobs = std::exchange(m_waiting, {});
    try {
        commit(jobs);
    } catch (...) { // Nothing was written, so even a refusal may rest on a change that is gone.
        for (Job& job : jobs)
            job.failure = std::current_exception();
    }
    for (const Job& job : jobs)
        job.done(job.failure);
}

void GroupCommit::commit(std::vector<Job>& jobs) {
    Database::Transaction transaction(m_db);
    for (Job& job : jobs) {
        m_db.execute("SAVEPOINT job");
        try {
            job.change();
        } catch (const Refusal&) {
            job.failure = std::current_exception();
            m_db.execute("ROLLBACK TO job");
        }
        m_db.execute("RELEASE job");
    }
    transaction.commit();
}

} // namespace landfall
