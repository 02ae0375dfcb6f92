#include "engine/domain/Records.h"

namespace landfall {

std::int64_t Totals::count() const {
    std::int64_t sum = 0;
    for (const AssetTotal& part : parts)
        sum += part.count;
    return sum;
}

std::int64_t Totals::count(IntentState state) const {
    std::int64_t sum = 0;
    for (const AssetTotal& part : parts)
        sum += part.state == state ? part.count : 0;
    return sum;
}

std::int64_t Totals::open() const {
    return count(IntentState::Held) + count(IntentState::Pending) + count(IntentState::InFlight) +
           count(IntentState::Unknown);
}

Total Totals::amount(const Asset& asset, IntentState state) const {
    Total sum;
    for (const AssetTotal& part : parts)
        sum += part.state == state && part.asset == asset ? part.amount : Total();
    return sum;
}

Total Duplicate::overpaid() const {
    return Total(__uint128_t{intent.payment.amount.value} * (transactions.size() - 1));
}

} // namespace landfall
