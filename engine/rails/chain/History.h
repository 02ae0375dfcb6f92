#pragma once

#include "engine/ledger/Ledger.h"
#include "engine/rails/chain/Connection.h"
#include "engine/rails/chain/Marker.h"
#include "engine/solana/Wire.h"

// The second line of defence: markers in the payer's history that the ledger cannot account for.

namespace landfall {

/// A transaction that carries a marker, and that the payer really signed.
struct MarkedTransaction {
    Transaction transaction;
    Marker marker;
    ChainTransaction onChain;
};

struct HistoryQuery {
    Address payer;
    QString fingerprint; ///< Empty: do not look for other ledgers' runs.
    /// Read as far back as the node allows, and report the strays that a person has given up too.
    bool forAudit = false;
    Duration patience{};
};

struct HistoryScan {
    std::vector<MarkedTransaction> strays; ///< They carry this ledger's id, and it lacks them. Oldest first.
    Reason paidElsewhere;                  ///< Says which other ledger has paid this file, if one has.
    Reason warning;
    bool reachedItsEnd = false; ///< The node had no older transactions.

    [[nodiscard]] std::vector<Signature> straySignatures() const;
};

/// Throws NoAnswer, also where a marker cannot be checked: when in doubt, do not send.
Task<HistoryScan> scanHistory(Connection& connection, Ledger& ledger, HistoryQuery query);

} // namespace landfall
