#pragma once

#include "engine/domain/Verdicts.h"
#include "engine/ledger/Ledger.h"
#include "engine/rails/chain/Connection.h"

namespace landfall {

/// Reads every transaction again, corrects the outcomes that the chain contradicts, and looks for strays.
Task<ChainAudit> checkAgainstChain(Connection& connection, Ledger& ledger);

} // namespace landfall
