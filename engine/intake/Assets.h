#pragma once

#include "engine/intake/Draft.h"

namespace landfall {

/// Reads each mint and the payer's balances. Names that mean the same token become one asset.
Task<> resolveAssets(Draft& draft);

} // namespace landfall
