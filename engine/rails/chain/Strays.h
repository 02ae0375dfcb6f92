#pragma once

#include "engine/domain/Verdicts.h"
#include "engine/rails/chain/History.h"

// The way back from a restored backup. A stray is a transaction that a later copy of this ledger sent.

namespace landfall {

/// Adds the payer's strays to the audit, and quarantines the payer if any is new. Throws NoAnswer.
Task<> findStrays(Connection& connection, HistoryReader& history, Ledger& ledger, Address payer, ChainAudit& result);

/// Stores the strays, and what each paid as a recovered payment. Call it in the commit that credits those to debts.
void recordStrays(Ledger& ledger, std::span<const Stray> strays, const Act& act);

} // namespace landfall
