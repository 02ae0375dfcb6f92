#pragma once

#include "engine/domain/Verdicts.h"
#include "engine/ledger/Ledger.h"
#include "engine/rails/chain/Connection.h"
#include "engine/rails/chain/History.h"
#include "engine/solana/Call.h"

// The way back from a restored backup: transactions that a later copy of this ledger sent.

namespace landfall {

/// Adds the payer's strays to the audit, and quarantines the payer if any is new. Throws NoAnswer.
Task<> findStrays(Connection& connection, HistoryReader& history, Ledger& ledger, Address payer, ChainAudit& result);

/// Marks as paid the open intents that the strays paid. Their other payments go into a run of their own, where the
/// rows of a file that is paid later find them.
void recordStrays(Ledger& ledger, std::span<const Stray> strays, const Act& act);

/// What the chain shows of a transfer: the account that it reached, the mint and the amount.
using TransferTrace = std::tuple<Address, std::optional<Address>, Amount>;
TransferTrace traceOf(const Payment& payment);

/// Whether a call that was read back from the chain can be this one. Building moves accounts into lookup tables.
bool isSameCall(const Call& one, const Call& other);

} // namespace landfall
