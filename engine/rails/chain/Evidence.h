#pragma once

#include "engine/domain/Records.h"
#include "engine/rpc/Calls.h"

// The rules of evidence, as pure functions. docs/exactly-once.md explains them.

namespace landfall {

/// No cluster lets a blockhash live longer, whatever a node has said.
constexpr std::uint64_t longestBlockhashLife = 300;

/// Landed, with or without an error, if the status is finalized. Any other status settles nothing.
std::optional<Settlement> settlementOf(const SignatureStatus& status, const QString& endpoint);

/// The last valid height that a node claimed, kept within what the blockhash's own finalized block allows.
BlockHeight checkedDeadline(const Lifetime& lifetime, BlockHeight origin);

/// Where that block cannot be had: the highest that the last valid height can be, given any finalized block.
BlockHeight latestDeadline(const Lifetime& lifetime, const Tip& finalized);

/// The last block that can execute a transaction.
constexpr BlockHeight lastChance(BlockHeight lastValid) {
    return lastValid + 1;
}

/// The proof of expiry that the ledger holds: as the outcome, or kept for the person who must decide an unknown one.
std::optional<Settlement> provenExpiryOf(const TransactionRecord& record);

/// Whether no block can lie between the two.
bool follows(const Block& parent, const Block& child);

} // namespace landfall
