#pragma once

#include "engine/domain/Records.h"

namespace landfall {

namespace codes {
constexpr ReasonCode<2> money{"money"}; ///< The number with all of its decimals, and the symbol.
} // namespace codes

/// An amount as the argument of a code. The console shows it with its user's separators.
inline Reason money(const Asset& asset, Total units) {
    return codes::money(formatFixed(units, asset.decimals()), asset.symbol);
}

} // namespace landfall
