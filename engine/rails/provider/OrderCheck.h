#pragma once

#include "engine/domain/Verdicts.h"
#include "engine/ledger/Ledger.h"
#include "engine/rails/chain/Connection.h"

namespace landfall {

/// The audit's part for the orders among these records: reads again each transaction that paid one. It needs no
/// provider. A rejection left nothing on the chain to read, and so stands.
Task<> checkOrders(Connection& connection, const Ledger& ledger, std::vector<TransactionRecord> records,
                   ChainAudit& result);

} // namespace landfall
