#pragma once

#include "engine/core/Text.h"

#include <compare>
#include <cstdint>

namespace landfall {

/// A number that mixes only with its own kind.
template <class Tag, class Number = std::uint64_t>
struct Quantity {
    Number value = 0;

    constexpr Quantity() = default;
    constexpr explicit Quantity(Number number) : value(number) {}
    constexpr auto operator<=>(const Quantity&) const = default;
    constexpr Quantity operator+(Number step) const { return Quantity(value + step); }
};

template <class Tag, std::integral Number>
QString toText(Quantity<Tag, Number> quantity) {
    return QString::number(quantity.value);
}

} // namespace landfall
