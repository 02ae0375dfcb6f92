#pragma once

#include "engine/domain/Records.h"
#include "engine/rpc/Calls.h"

// The rules of evidence, as pure functions. docs/exactly-once.md explains them.

namespace landfall {

/// Agave remembers statuses for 300 rooted blocks, which is 150 past a deadline. This leaves a margin of 30.
constexpr std::uint64_t cacheWindow = 120;

/// Landed, with or without an error, if the status is finalized. Any other status settles nothing.
std::optional<Settlement> settlementOf(const SignatureStatus& status, const QString& endpoint);

/// The last valid height, checked against the finalized block in the blockhash's slot. Nothing if that block has
/// another hash: then the lifetime is not known, and nothing can prove expiry.
std::optional<BlockHeight> checkedDeadline(const Lifetime& lifetime, const Block& origin);

/// The last block that can execute a transaction.
constexpr BlockHeight lastChance(BlockHeight lastValid) {
    return lastValid + 1;
}

enum class CacheVerdict { TooEarly, Proves, TooLate };

/// What a null status shows, given the finalized block in the slot at which the node said it.
CacheVerdict judgeCache(BlockHeight origin, BlockHeight lastValid, BlockHeight saidAt);

/// Whether no block can lie between the two.
bool follows(const Block& parent, const Block& child);

} // namespace landfall
