#include "engine/files/ControlTotal.h"

namespace landfall {
namespace {

/// The most at which any one amount fits into 128 bits.
constexpr int scaleOfSum = 18;

Total atScaleOfSum(Decimal amount) {
    __uint128_t value = amount.digits;
    for (int place = amount.scale; place < scaleOfSum; ++place)
        value *= 10;
    for (int place = amount.scale; place > scaleOfSum; --place)
        value /= 10;
    return Total(value);
}

} // namespace

void ControlTotal::add(Decimal amount) {
    if (__builtin_add_overflow(m_sum.value, atScaleOfSum(amount).value, &m_sum.value))
        m_isKnown = false;
}

bool ControlTotal::equals(Decimal total) const {
    // A spreadsheet adds in floating point, so a total that uses all its 15 digits is only right to about 13.
    constexpr std::uint64_t fifteenDigits = 100'000'000'000'000;
    constexpr std::uint64_t thirteenDigits = 1'000'000'000'000;
    const Total stated = atScaleOfSum(total);
    const Total difference = std::max(stated, m_sum) - std::min(stated, m_sum);
    const bool mayBeInexact = total.scale > 0 && total.digits >= fifteenDigits;
    return difference <= Total(mayBeInexact ? m_sum.value / thirteenDigits : 0);
}

std::string ControlTotal::text() const {
    return formatAmount(m_sum, scaleOfSum);
}

} // namespace landfall
