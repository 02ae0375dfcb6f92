#pragma once

#include "engine/ledger/Ledger.h"

// What the ledger says of a run's place in the queue. Every process reads it in the same way.

namespace landfall {

/// Why nobody may send this run's pending payments now. Empty if nothing in the ledger stands in their way.
Reason obstacleTo(const Ledger& ledger, const Run& run);

/// The asset of the oldest payment that may be sent now. Nothing if there is none, or there is an obstacle.
std::optional<AssetId> dueAssetOf(const Ledger& ledger, const Run& run);

} // namespace landfall
