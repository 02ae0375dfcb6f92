#pragma once

#include "engine/intake/Draft.h"

namespace landfall {

/// Holds the whole file to `maxPayment` and `maxTotal`.
void checkLimits(Draft& draft);

/// Adds up amounts, fees and rent, and compares them with what the payer holds.
Task<> checkFunds(Draft& draft);

} // namespace landfall
