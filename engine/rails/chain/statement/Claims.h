#pragma once

#include "engine/domain/Statement.h"

#include <functional>
#include <optional>
#include <vector>

namespace landfall {

class Ledger;

/// What the records say that one transaction did to an account's asset.
struct TransactionClaim {
    std::optional<Timestamp> time; ///< For a node that gives no block's time.
    std::optional<bool> paid;      ///< Nothing while the records have no outcome.
    std::vector<Movement> payments;
};

/// The records that a statement holds against the chain: a ledger's, or a pack's.
struct StatementClaims {
    struct Paid {
        Signature signature;
        std::optional<Slot> slot;
    };
    /// A pack covers nothing that happened after it was made.
    struct Cutoff {
        Timestamp time;
        std::optional<Signature> last;
    };

    std::function<TransactionClaim(const Signature&)> of;
    std::vector<Paid> paid; ///< The transactions that made the period's payments.
    std::optional<Cutoff> cutoff;
};

/// For the account, asset and period of `heading`. The ledger must outlive the result.
StatementClaims claimsOfLedger(const Ledger& ledger, const Statement& heading);
StatementClaims claimsOfPack(const Statement& pack);

} // namespace landfall
