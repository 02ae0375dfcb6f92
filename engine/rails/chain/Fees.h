#pragma once

#include "engine/core/Task.h"
#include "engine/ledger/Ledger.h"
#include "engine/rpc/Calls.h"

namespace landfall {

class Connection;

/// A payment that expires this often in a row pauses its run. Its last try offers all that it may.
constexpr int mostExpiries = 5;

/// A percentile of recent blocks' lowest prices, which come sorted.
std::uint64_t priceAt(FeeLevel level, std::span<const std::uint64_t> sortedPrices);

/// What the cluster seems to want just now, and what the user allows.
struct FeeMarket {
    std::uint64_t microLamportsPerUnit = 0;
    Lamports least;  ///< A priority fee: the user's floor, or what it has lately taken to land.
    Lamports maxFee; ///< A whole fee. Zero where no priority fee is to be offered.

    /// The priority fee for a transaction that costs `baseFee` without one. After `expiries` in a row, it climbs from
    /// the whole fee of the last try.
    [[nodiscard]] Lamports offer(Lamports baseFee, std::uint32_t units, int expiries = 0, Lamports lastFee = {}) const;
};

/// Throws NoAnswer.
Task<FeeMarket> readFeeMarket(Connection& connection, const Ledger& ledger, Address payer, FeeLevel level,
                              Duration patience);

/// What is left of a priority fee that it took to land so many slots ago.
Lamports decayed(Lamports fee, std::uint64_t slots);

/// Limits with headroom over a simulation of the same shape, doubled for each time that they ran out.
Budget budgetFor(const Simulation& measured, std::span<const Intent> intents);

} // namespace landfall
