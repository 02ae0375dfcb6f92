#pragma once

#include "engine/ledger/Ledger.h"
#include "engine/sender/Connection.h"
#include "engine/sender/Verdicts.h"

namespace landfall {

/// Reads every transaction again, corrects the outcomes that the chain contradicts, and looks for strays.
Task<ChainAudit> checkAgainstChain(Connection& connection, Ledger& ledger);

} // namespace landfall
