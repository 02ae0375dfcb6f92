#pragma once

#include "engine/ledger/Ledger.h"

namespace landfall {

/// Those of the run's due calls that follow no other, or follow one that has succeeded. A call that follows one which
/// will not be sent fails, unsent.
std::vector<Intent> readyCalls(Ledger& ledger, const Run& run, const std::vector<Intent>& due);

} // namespace landfall
