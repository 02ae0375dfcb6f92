#include "engine/rails/chain/Fees.h"

#include <algorithm>

namespace landfall {
namespace {

constexpr std::uint64_t unitsPerBump = 1500;
/// The simulation may have found a token account that the real transaction has to create.
constexpr std::uint64_t spareUnitsPerCreation = 12'000;
/// Covers a longer sequence number in the marker.
constexpr std::uint64_t spareUnits = 3000;
constexpr std::uint64_t spareBytesPerAccount = 512;
constexpr std::uint64_t spareBytes = std::uint64_t{32} * 1024;
/// Recent prices are often zero, which doubling would never leave.
constexpr std::uint64_t leastRebuildPrice = 1000;

} // namespace

std::uint64_t priceAt(FeeLevel level, std::span<const std::uint64_t> sortedPrices) {
    if (level == FeeLevel::None || sortedPrices.empty())
        return 0;
    const std::size_t percentile = level == FeeLevel::Low      ? 25
                                   : level == FeeLevel::Medium ? 50
                                   : level == FeeLevel::High   ? 95
                                                               : 75;
    return sortedPrices[sortedPrices.size() * percentile / 100];
}

Lamports priorityFee(std::uint64_t microLamportsPerUnit, std::uint32_t units, int expiries, Lamports maxFee) {
    __uint128_t price = microLamportsPerUnit;
    if (expiries > 0)
        price = std::max<__uint128_t>(price, leastRebuildPrice) << std::min(expiries, 16);
    const __uint128_t fee = (price * units + 999'999) / 1'000'000;
    return Lamports(static_cast<std::uint64_t>(std::min(fee, (Total(maxFee) - signatureFee).value)));
}

Budget budgetFor(const Simulation& measured, std::span<const Intent> intents) {
    std::uint64_t units = std::uint64_t{measured.units} * 6 / 5 + spareUnits;
    std::uint64_t bytes = std::uint64_t{measured.loadedBytes.value_or(maxLoadedBytes)} * 6 / 5 + spareBytes;
    int boosts = 0;
    for (const Intent& intent : intents) {
        boosts = std::max(boosts, intent.boosts);
        bytes += spareBytesPerAccount;
        const auto& destination = intent.payment.destination;
        if (destination && destination->create)
            units += spareUnitsPerCreation + unitsPerBump * (255 - destination->bump);
    }
    const auto boosted = [&](std::uint64_t value, std::uint32_t limit) {
        return static_cast<std::uint32_t>(std::min<std::uint64_t>(value << std::min(boosts, 16), limit));
    };
    return {boosted(units, maxComputeUnits), boosted(bytes, maxLoadedBytes)};
}

} // namespace landfall
