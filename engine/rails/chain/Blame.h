#pragma once

#include "engine/solana/Message.h"
#include "engine/solana/TransactionError.h"

namespace landfall {

enum class Cause {
    Payer,          ///< It lacks the SOL. No payment can succeed.
    Asset,          ///< It lacks the token, or that is paused or frozen. No payment of that token can succeed.
    Budget,         ///< Our limits were too low.
    Payment,        ///< The one at `Blame::payment`.
    Frozen,         ///< That payment's token account, or the payer's.
    MissingAccount, ///< That payment's token account has been closed.
    MissingMemo,    ///< That payment's token account now requires a memo.
    Unclear,
};

struct Blame {
    Cause cause = Cause::Unclear;
    std::size_t payment = 0; ///< Counts the transaction's transfers.
    Reason reason;
};

/// Why one of our own transactions failed.
Blame blameFor(const Message& message, const TransactionError& error, bool isCall);

} // namespace landfall
