#pragma once

#include "engine/intake/Draft.h"

namespace landfall {

/// Reads each mint and the payer's balances. Names that mean the same token become one asset.
Task<> resolveAssets(Draft& draft);

/// Turns each row's amount into base units.
void readAmounts(Draft& draft);

} // namespace landfall
