#pragma once

#include "engine/intake/Draft.h"

// The checks for money that is not paid with the payer's own key.

namespace landfall {

/// Refuses the rows that a delegate or a provider cannot pay.
void checkRail(Draft& draft);

/// Where a delegate's allowance is too small, the problem gives the one approval that the owner must sign.
void checkAllowances(Draft& draft);

} // namespace landfall
