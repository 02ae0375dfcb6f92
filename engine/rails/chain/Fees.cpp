#include "engine/rails/chain/Fees.h"

#include "engine/ledger/Costs.h"
#include "engine/rails/chain/Connection.h"

#include <algorithm>

namespace landfall {
namespace {

constexpr std::uint64_t unitsPerBump = 1500;
constexpr std::uint8_t firstBump = 255;
/// The simulation may have found a token account that the real transaction has to create.
constexpr std::uint64_t spareUnitsPerCreation = 12'000;
/// Covers a longer sequence number in the marker.
constexpr std::uint64_t spareUnits = 3000;
/// The Memo program looks each character beyond ASCII up in tables, which takes longer the later it comes in Unicode.
constexpr std::uint64_t spareUnitsPerLetter = 2500;
constexpr std::uint64_t spareUnitsPerLateCharacter = 7000;
constexpr char32_t firstLateCharacter = 0x800;
constexpr char32_t firstBeyondAscii = 0x80;
constexpr std::uint64_t spareBytesPerAccount = 512;
constexpr std::uint64_t spareBytes = std::uint64_t{32} * 1024;
constexpr int mostDoublings = 16;

constexpr std::uint64_t microLamportsInOne = 1'000'000;
/// Recent prices are often zero, which no multiple would ever leave.
constexpr std::uint64_t leastFeeToClimbFrom = 500;
constexpr std::uint64_t feeHalfLifeInSlots = 1000;
/// Nothing worth offering is left of a fee after this.
constexpr Duration feeMemory = 2h;

std::size_t percentileOf(FeeLevel level) {
    switch (level) {
    case FeeLevel::None: return 0;
    case FeeLevel::Low: return 25;
    case FeeLevel::Medium: return 50;
    case FeeLevel::High: return 95;
    case FeeLevel::Auto: break;
    }
    return 75;
}

/// The first of `steps` equal multiplications that lead from `last` to the ceiling. Each at least doubles it.
Total climb(Total last, Total ceiling, int steps) {
    if (steps <= 1)
        return ceiling;
    const __uint128_t start = std::max<__uint128_t>(last.value, leastFeeToClimbFrom);
    const auto reachesCeiling = [&](std::uint64_t factor) {
        __uint128_t fee = start;
        for (int step = 0; step < steps && fee < ceiling.value; ++step)
            fee *= factor;
        return fee >= ceiling.value;
    };
    std::uint64_t factor = 2;
    while (!reachesCeiling(factor))
        ++factor;
    return Total(start * factor);
}

std::uint64_t spareUnitsForMemo(const QString& memo) {
    std::uint64_t units = 0;
    for (const char32_t character : memo.toStdU32String()) {
        if (character >= firstBeyondAscii)
            units += character < firstLateCharacter ? spareUnitsPerLetter : spareUnitsPerLateCharacter;
    }
    return units;
}

std::uint64_t withAFifthMore(std::uint64_t measured) {
    return measured + measured / 5;
}

} // namespace

std::uint64_t priceAt(FeeLevel level, std::span<const std::uint64_t> sortedPrices) {
    if (level == FeeLevel::None || sortedPrices.empty())
        return 0;
    return sortedPrices[sortedPrices.size() * percentileOf(level) / 100];
}

Lamports FeeMarket::offer(Lamports baseFee, std::uint32_t units, int expiries, Lamports lastFee) const {
    const Total ceiling = Total(maxFee) - baseFee;
    const Total byPrice((__uint128_t{microLamportsPerUnit} * units + microLamportsInOne - 1) / microLamportsInOne);
    Total fee = std::max<Total>(byPrice, least);
    if (expiries > 0)
        fee = std::max(fee, climb(Total(lastFee) - baseFee, ceiling, mostExpiries - expiries));
    return Lamports(static_cast<std::uint64_t>(std::min(fee, ceiling).value));
}

Lamports decayed(Lamports fee, std::uint64_t slots) {
    const std::uint64_t halvings = slots / feeHalfLifeInSlots;
    if (halvings > mostDoublings)
        return {};
    // Between two halvings it falls in a straight line.
    const std::uint64_t halved = fee.value >> halvings;
    return Lamports(halved - halved / 2 * (slots % feeHalfLifeInSlots) / feeHalfLifeInSlots);
}

Task<FeeMarket> readFeeMarket(Connection& connection, const Ledger& ledger, Address payer, FeeLevel level,
                              Duration patience) {
    if (level == FeeLevel::None)
        co_return FeeMarket();
    FeeMarket market{.least = connection.settings.minFee, .maxFee = connection.settings.maxFee};
    market.microLamportsPerUnit = co_await connection.unitPrice(payer, level);
    const std::optional<LandingFee> landing = lastLandingFee(ledger, connection.clock.calendarTime() - feeMemory);
    if (!landing || landing->fee <= signatureFee)
        co_return market;
    const Lifetime now = co_await connection.freshBlockhash(patience);
    const std::uint64_t age = now.slot.value - std::min(now.slot, landing->slot).value;
    market.least = std::max(market.least, decayed(Lamports(landing->fee.value - signatureFee.value), age));
    co_return market;
}

Budget budgetFor(const Simulation& measured, std::span<const Intent> intents) {
    std::uint64_t units = withAFifthMore(measured.units) + spareUnits;
    std::uint64_t bytes = withAFifthMore(measured.loadedBytes.value_or(maxLoadedBytes)) + spareBytes;
    int boosts = 0;
    for (const Intent& intent : intents) {
        boosts = std::max(boosts, intent.boosts);
        bytes += spareBytesPerAccount;
        units += spareUnitsForMemo(intent.payment.memo);
        const auto& destination = intent.payment.destination;
        if (destination && destination->create)
            units += spareUnitsPerCreation + unitsPerBump * (firstBump - destination->bump);
    }
    const auto boosted = [&](std::uint64_t value, std::uint32_t limit) {
        return static_cast<std::uint32_t>(std::min<std::uint64_t>(value << std::min(boosts, mostDoublings), limit));
    };
    return {boosted(units, maxComputeUnits), boosted(bytes, maxLoadedBytes)};
}

} // namespace landfall
