#pragma once

#include "engine/intake/Precedents.h"

// New rows that are like another run's failed or cancelled ones.

namespace landfall {

/// Once a new row has taken an old one's place, no retry can pay that one too.
void settleUnpaid(Draft& draft, std::span<const Precedents::Pair> pairs);

/// For a file that is refused as a repeat. A payroll's failed rows repeat its earlier months, and neither of the usual
/// remedies would settle them.
void pointToFailedRows(Draft& draft);

} // namespace landfall
