#pragma once

#include "engine/api/store/Access.h"
#include "engine/api/store/Batches.h"
#include "engine/api/store/Documents.h"
#include "engine/api/store/Notices.h"
#include "engine/api/store/Requests.h"
#include "engine/api/store/Schedules.h"

#include <map>

namespace landfall::api {

/// Counts over the whole ledger, for monitoring.
struct Tallies {
    std::map<QString, std::int64_t> transactions; ///< By "paid", "failed", "expired", "unknown" and "live".
    std::map<QString, std::int64_t> attempts;     ///< By error class, and "none".
    std::map<QString, std::int64_t> collections;  ///< Those that queued nothing, by "skipped" and "failed".
};

/// How quickly one account's payments go out.
struct WalletPace {
    std::optional<Timestamp> waitingSince; ///< When its oldest open API payment was accepted.
    std::optional<Duration> toFinality;    ///< From signing, on average, among the ledger's newest transactions.
};

/// The API's tables of one ledger. It holds no state, so make one wherever it is needed.
class Stores {
    Tables m_tables;

public:
    /// For reading.
    explicit Stores(const Ledger& opened) : m_tables(opened) {}
    explicit Stores(const Commit& commit) : m_tables(commit) {}

    [[nodiscard]] Commit& commit() { return m_tables.commit(); }
    /// Reads every transaction and attempt, so keep it off the sender's thread.
    [[nodiscard]] Tallies tallies() const;
    /// Those whose API payments wait because of a pause.
    [[nodiscard]] std::int64_t pausedWallets() const;
    [[nodiscard]] WalletPace paceOf(const Address& payer) const;

    const Ledger& ledger = m_tables.ledger();
    WalletStore wallets{m_tables};
    CredentialStore credentials{m_tables};
    RequestStore requests{m_tables};
    TransferStore transfers{m_tables};
    BatchStore batches{m_tables};
    ScheduleLists schedules{ledger.db};
    DocumentStore documents{m_tables};
    NoticeStore notices{m_tables};
};

/// Makes a change of the API's tables into one that the service can commit.
std::function<void(Commit&)> onStores(std::function<void(Stores&)> change);

} // namespace landfall::api
