#pragma once

#include "engine/domain/Statement.h"
#include "engine/service/Engine.h"

#include <vector>

// Closing a period. These only read, and need no key.

namespace landfall {

struct StatementRequest {
    Address account;
    QString asset = "SOL"; ///< A symbol or a mint, of those that `statementAssets` gives.
    DateRange period;
};

/// Each account that a run pays from, the latest first.
std::vector<Address> statementAccounts(const Ledger& ledger);
/// SOL, the tokens that the ledger names, and the cluster's USDC.
std::vector<Asset> statementAssets(const Ledger& ledger);

/// Reads every transaction of the period from the chain, and holds the ledger against it.
Task<Statement> readStatement(Engine& engine, StatementRequest request);

/// Reads a pack's period from the chain again, and gives the pack with the differences found. It uses no ledger.
Task<Statement> checkPack(Engine& engine, Statement pack);

} // namespace landfall
