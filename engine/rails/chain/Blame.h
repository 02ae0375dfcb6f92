#pragma once

#include "engine/solana/Message.h"
#include "engine/solana/TransactionError.h"

namespace landfall {

enum class Cause {
    Payer,          ///< It lacks the SOL. No payment can succeed.
    Asset,          ///< It lacks the token, or that is paused or frozen. No payment of that token can succeed.
    TransferFee,    ///< The token's fee is no longer the one that the transfer states.
    Passing,        ///< The cluster cannot run it just now, and soon will.
    Budget,         ///< Our limits were too low.
    Payment,        ///< The one at `Blame::payment`.
    DrainsPayer,    ///< A call would leave the payer with less than its rent minimum.
    Frozen,         ///< That payment's token account, or the payer's.
    MissingAccount, ///< That payment's token account has been closed, or the payer's.
    MissingMemo,    ///< That payment's token account now requires a memo.
    Unclear,
};

struct Blame {
    Cause cause = Cause::Unclear;
    std::size_t payment = 0; ///< Counts the transaction's transfers.
    Reason reason;

    /// The token programs give the same errors for either end of a transfer.
    [[nodiscard]] bool mayBeTheSource() const { return cause == Cause::Frozen || cause == Cause::MissingAccount; }
};

/// Why one of our own transactions failed.
Blame blameFor(const Message& message, const TransactionError& error, bool isCall);

} // namespace landfall
