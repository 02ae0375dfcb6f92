#pragma once

#include "engine/intake/Plan.h"
#include "engine/ledger/Ledger.h"

namespace landfall {

/// Gives the run's pending payments, old and new, the terms that the plan showed: transfer fees, no priority fee where
/// the wallet is to be emptied, and the order of calls. Call it in the plan's commit, after its rows have been stored.
void storeTerms(Ledger& ledger, const Plan& plan, RunId run, const QString& actor);

} // namespace landfall
