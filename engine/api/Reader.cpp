#include "engine/api/Reader.h"

#include <nlohmann/json.hpp>

#include <future>

namespace landfall::api {

Reader::Reader(const QString& ledgerPath, const Clock& clock)
    : m_ledger(Ledger::open(ledgerPath, clock, Access::Read)) {
    m_thread.setMaxThreadCount(1);
}

Reader::~Reader() {
    m_thread.clear();
    m_ledger->db.interrupt();
    m_thread.waitForDone();
}

Task<Json> Reader::run(std::function<Json(const Stores&)> read) {
    const Completion<bool> ended;
    const auto job = std::make_shared<std::packaged_task<Json(const Stores&)>>(std::move(read));
    std::future<Json> result = job->get_future();
    m_thread.start([this, job, wake = ended.callback()] {
        (*job)(Stores(*m_ledger));
        QMetaObject::invokeMethod(&m_home, [wake] { wake(true); });
    });
    co_await ended;
    co_return result.get();
}

} // namespace landfall::api
