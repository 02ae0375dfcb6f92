#pragma once

#include "engine/intake/Draft.h"

namespace landfall {

/// Holds the whole file to `maxPayment` and `maxTotal`.
void checkLimits(Draft& draft);

/// Why the balances that the plan saw do not cover it beside all that is promised now. Empty if they do.
/// Call it again inside the commit that stores the payments, since others may have been stored meanwhile.
[[nodiscard]] Reasons shortfallsOf(const Ledger& ledger, const Plan& plan);

/// Reads the payer's balances and the going fee, which `checkFunds` needs. It can run beside other checks.
Task<> readFunds(Draft& draft);

/// Adds up amounts, fees and rent, and compares them with what the payer holds.
Task<> checkFunds(Draft& draft);

} // namespace landfall
