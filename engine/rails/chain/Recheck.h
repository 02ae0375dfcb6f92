#pragma once

#include "engine/ledger/Ledger.h"
#include "engine/rails/chain/Connection.h"

namespace landfall {

/// Reads again the accounts of payments that have waited, so that none is signed on stale facts.
/// The ledger forgets a payment's check when it is retried or rebuilt, and when its run is resumed or asked for again.
/// This adds the waits that only a sender can see.
class Rechecker {
public:
    Rechecker(Connection& connection, Ledger& ledger) : m_connection(connection), m_ledger(ledger) {}

    /// Gives those of the run's oldest transfers in this asset that may be signed now. `due` are as the ledger gave
    /// them. What can no longer be paid fails, or its token is paused. Throws NoAnswer.
    Task<std::vector<Intent>> refresh(Run run, AssetId asset, std::vector<Intent> due, Duration patience);

private:
    /// A time in which a run has had one turn after another.
    struct Stint {
        Timestamp trustedSince; ///< A check from before this is stale.
        Timestamp lastTurn;
    };

    Timestamp beginTurn(const Run& run);
    [[nodiscard]] bool isStale(const Intent& intent, Timestamp trustedSince) const;

    Connection& m_connection;
    Ledger& m_ledger;
    std::map<RunId, Stint> m_stints;
};

} // namespace landfall
