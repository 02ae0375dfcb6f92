#pragma once

#include "engine/intake/Draft.h"

namespace landfall {

/// Points out what a careful person would check in the new rows: repeats, look-alike addresses and unusual amounts.
void advise(Draft& draft);

/// Points out amounts that look like base units, and tokens that wallets show otherwise. It needs the balances.
void adviseOnUnits(Draft& draft);

} // namespace landfall
