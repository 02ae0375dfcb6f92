#pragma once

#include "engine/intake/Draft.h"

namespace landfall {

/// Warns of each payee whose address is one that they have never been paid at, as that is the classic payroll fraud.
/// Then notes who has joined and left since the payer's previous run, and whose amount has changed.
/// A payee goes by their name, or else by their staff number, or else by their address.
void compareWithEarlierRuns(Draft& draft);

} // namespace landfall
