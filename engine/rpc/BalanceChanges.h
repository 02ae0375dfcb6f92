#pragma once

#include "engine/rpc/Calls.h"
#include "engine/solana/Amount.h"

#include <optional>
#include <vector>

namespace landfall {

struct BalanceChange {
    Total before;
    Total after;
};

struct TouchedAccount {
    Address address;
    BalanceChange lamports;
    BalanceChange tokens; ///< Zero while it is no token account.
};

/// A transaction, with what each of its accounts held before and after it.
struct BalanceChanges {
    ChainTransaction transaction;
    std::vector<TouchedAccount> accounts; ///< In the order of the message's indexes, so the first pays the fee.
};

namespace calls {

/// Nothing where the node lacks the transaction, or gives it without balances.
Request<std::optional<BalanceChanges>> balanceChanges(const Signature& signature);

} // namespace calls
} // namespace landfall
