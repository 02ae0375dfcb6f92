#pragma once

#include "engine/intake/Draft.h"

// The file against the ledger: what has been paid already, and what looks like paying twice.

namespace landfall {

/// Pairs rows with the intents of the run of the same name.
void matchOwnRun(Draft& draft);

/// Gives new rows the payments that were read back from the chain after a restored backup.
void claimRecovered(Draft& draft);

/// Refuses or warns where new rows repeat other runs' rows, and takes the place of those that failed.
void matchOtherRuns(Draft& draft);

} // namespace landfall
