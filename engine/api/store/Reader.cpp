#include "engine/api/store/Reader.h"

#include "engine/service/Queries.h"

#include <nlohmann/json.hpp>

namespace landfall::api {

Reader::Reader(const QString& ledgerPath) : m_ledger(readLedger(ledgerPath)) {}

Reader::~Reader() {
    m_worker.dropWaitingJobs();
    m_ledger->interrupt();
}

Task<Json> Reader::run(std::function<Json(const Stores&)> read) {
    return m_worker.run<Json>([this, read = std::move(read)] { return read(Stores(*m_ledger)); });
}

} // namespace landfall::api
