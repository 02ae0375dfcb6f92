#pragma once

#include "engine/solana/Types.h"

#include <tl/expected.hpp>

namespace landfall {

constexpr int solDecimals = 9;

/// A sum of base units, which may pass 64 bits.
struct Total {
    __uint128_t value = 0;

    constexpr Total() = default;
    constexpr explicit Total(__uint128_t number) : value(number) {}
    constexpr Total(Amount amount) : value(amount.value) {}
    constexpr Total(Lamports lamports) : value(lamports.value) {}
    constexpr auto operator<=>(const Total&) const = default;
    constexpr Total& operator+=(Total more) {
        value += more.value;
        return *this;
    }
};

constexpr Total operator+(Total left, Total right) {
    return left += right;
}

/// Stops at zero.
constexpr Total operator-(Total left, Total right) {
    return Total(left > right ? left.value - right.value : 0);
}

enum class AmountError { NotANumber, TooManyDecimals, TooLarge };

/// Digits with at most one dot, in whole units, to base units. Never rounds.
[[nodiscard]] tl::expected<Amount, AmountError> parseAmount(std::string_view text, int decimals);

/// Whole units with no trailing zeros: "1.5".
std::string formatAmount(Total units, int decimals);

/// Whole units with every decimal: "1.500000000".
std::string formatFixed(Total units, int decimals);

} // namespace landfall
