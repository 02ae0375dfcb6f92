#pragma once

#include "engine/intake/Draft.h"

namespace landfall {

/// Holds the whole file to `maxPayment` and `maxTotal`.
void checkLimits(Draft& draft);

/// What the payer's held, pending and in-flight payments will take of this asset. One that is in flight may have left
/// the balance already. Counting it twice errs towards not sending.
[[nodiscard]] Total promisedFunds(const Ledger& ledger, const Address& payer, const Asset& asset,
                                  std::optional<RunId> exceptRun = {});

/// Why the balances that the plan saw do not cover it beside all that is promised now. Empty if they do.
/// Call it again inside the commit that stores the payments, since others may have been stored meanwhile.
[[nodiscard]] Reasons shortfallsOf(const Ledger& ledger, const Plan& plan);

/// Adds up amounts, fees and rent, and compares them with what the payer holds.
Task<> checkFunds(Draft& draft);

} // namespace landfall
