#pragma once

#include "engine/domain/Records.h"
#include "engine/rpc/Calls.h"

namespace landfall {

/// A percentile of recent blocks' lowest prices, which come sorted.
std::uint64_t priceAt(FeeLevel level, std::span<const std::uint64_t> sortedPrices);

/// Doubles for each time that the payments have expired, and keeps the whole fee within `maxFee`.
Lamports priorityFee(std::uint64_t microLamportsPerUnit, std::uint32_t units, int expiries, Lamports maxFee);

/// Limits with headroom over a simulation of the same shape, doubled for each time that they ran out.
Budget budgetFor(const Simulation& measured, std::span<const Intent> intents);

} // namespace landfall
