#pragma once

#include "engine/domain/Verdicts.h"
#include "engine/ledger/Ledger.h"
#include "engine/rails/chain/Connection.h"
#include "engine/rails/chain/History.h"

namespace landfall {

/// Reads every transaction again, corrects the outcomes that the chain contradicts, and looks for strays. The blocks
/// that have proved an expiry are read again only with `provesAgain`.
Task<ChainAudit> checkAgainstChain(Connection& connection, HistoryReader& history, Ledger& ledger, bool provesAgain);

} // namespace landfall
