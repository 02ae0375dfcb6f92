#pragma once

#include "engine/intake/Draft.h"

namespace landfall {

/// Warns of each payee whose address is one that they have never been paid at, as that is the classic payroll fraud.
/// Then notes who has joined and left since the payer's previous run, and whose amount has changed.
void compareWithEarlierRuns(Draft& draft);

} // namespace landfall
