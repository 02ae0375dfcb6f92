#include "engine/api/GroupCommit.h"

#include "engine/api/ApiError.h"
#include "engine/api/store/ApiRequests.h"

namespace landfall::api {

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
        Savepoint savepoint(m_db);
        try {
            job.change();
            savepoint.keep();
        } catch (const ApiError&) {
            job.failure = std::current_exception();
            savepoint.undo();
        }
    }
    transaction.commit();
}

} // namespace landfall::api
