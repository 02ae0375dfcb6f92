#pragma once

#include "engine/rails/chain/statement/Claims.h"
#include "engine/rpc/BalanceChanges.h"

// What one transaction did to the account and asset of a statement. No I/O.

namespace landfall {

/// The account itself for SOL, and its associated token account for a token.
Address holderOf(const Address& owner, const Asset& asset);

/// Nothing if the transaction does not name the holder.
std::optional<BalanceChange> changeOf(const BalanceChanges& changes, const Address& holder, const Asset& asset);

struct TransactionMovements {
    BalanceChange balance;
    std::vector<Movement> movements; ///< They add up to that change.
    Reasons differences;
};

/// Nothing if the transaction does not name the statement's holder.
std::optional<TransactionMovements> movementsOf(const Statement& heading, const Signature& signature,
                                                const BalanceChanges& changes, const TransactionClaim& claim);

} // namespace landfall
