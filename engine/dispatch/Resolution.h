#pragma once

#include "engine/ledger/Ledger.h"
#include "engine/rails/chain/Prover.h"

// What a person may do about a quarantine. Each throws a Refusal that says what would be needed.

namespace landfall {

/// Looks for proof on every endpoint. With none, or none that answers, the finding says so.
Task<std::vector<Inquiry>> investigate(Connection& connection, std::vector<TransactionRecord> records);

Task<Settlement> resolve(Connection& connection, Ledger& ledger, Signature signature, Verdict verdict,
                         Decision decision, std::optional<Version> seen);

Task<> clearQuarantine(Connection& connection, Ledger& ledger, Address account, Decision decision);

} // namespace landfall
