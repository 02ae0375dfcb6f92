#pragma once

#include "engine/intake/Draft.h"

namespace landfall {

/// Judges the file's new rows by what the ledger holds. It refuses or warns where they repeat other payments, leaves
/// out what was paid if that is asked for, and lets them take the place of rows that were never paid.
void checkRepeats(Draft& draft);

} // namespace landfall
