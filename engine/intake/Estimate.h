#pragma once

#include "engine/intake/Draft.h"

namespace landfall {

/// Adds up what is still to be sent, and what that will cost: transfer fees, network fees and rent.
Task<> estimateCosts(Draft& draft);

/// The network fees of the plan if none of its transactions offers a priority fee.
Total leastFeesOf(const Plan& plan);

} // namespace landfall
