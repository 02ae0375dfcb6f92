#pragma once

#include "engine/api/store/ApiAccess.h"
#include "engine/api/store/ApiBatches.h"
#include "engine/api/store/ApiDocuments.h"
#include "engine/api/store/ApiRequests.h"
#include "engine/api/store/ApiSchedules.h"
#include "engine/ledger/Ledger.h"

#include <map>

namespace landfall::api {

/// Counts over the whole ledger, for monitoring.
struct Tallies {
    std::map<QString, std::int64_t> transactions; ///< By "paid", "failed", "expired", "unknown" and "live".
    std::map<QString, std::int64_t> attempts;     ///< By error class, and "none".
    std::map<QString, std::int64_t> collections;  ///< Those that queued nothing, by "skipped" and "failed".
};

/// The API's tables of one ledger. It holds no state, so make one wherever it is needed.
struct Stores {
    explicit Stores(Ledger& opened) : ledger(opened) {}

    /// Reads every transaction and attempt, so keep it off the sender's thread.
    [[nodiscard]] Tallies tallies() const;

    Ledger& ledger;
    WalletStore wallets{ledger.db, ledger.events};
    CredentialStore credentials{ledger.db, ledger.events};
    RequestStore requests{ledger.db};
    TransferStore transfers{ledger.db};
    BatchStore batches{ledger.db};
    ScheduleStore schedules{ledger.db};
    DocumentStore documents{ledger.db};
};

} // namespace landfall::api
