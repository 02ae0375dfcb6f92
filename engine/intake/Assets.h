#pragma once

#include "engine/intake/Draft.h"

namespace landfall {

/// Reads each mint. Names that mean the same token become one asset.
Task<> resolveAssets(Draft& draft);

/// Reads what the payer holds of each asset. It can run beside the check of the recipients, which saves a round trip.
Task<> readBalances(Draft& draft);

} // namespace landfall
