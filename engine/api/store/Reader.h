#pragma once

#include "engine/api/store/Stores.h"
#include "engine/core/Json.h"
#include "engine/core/Worker.h"

namespace landfall::api {

/// Runs queries that grow with the ledger on a connection and a thread of their own, so that they never hold up a
/// payment or the sender.
class Reader {
public:
    explicit Reader(const QString& ledgerPath);
    Q_DISABLE_COPY_MOVE(Reader)
    ~Reader();

    /// `read` must own what it uses.
    Task<Json> run(std::function<Json(const Stores&)> read);

private:
    std::unique_ptr<const Ledger> m_ledger;
    Worker m_worker; ///< Last, so that it ends first.
};

} // namespace landfall::api
