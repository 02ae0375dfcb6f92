#pragma once

#include "engine/rails/chain/Connection.h"
#include "engine/rails/chain/statement/Claims.h"

namespace landfall {

/// Fills in the statement for the account, asset and period of `heading` from the chain, and names whatever the claims
/// or the balances do not bear out. Throws NoAnswer.
Task<Statement> reconcile(Connection& connection, Statement heading, StatementClaims claims);

} // namespace landfall
