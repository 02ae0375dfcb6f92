#pragma once

#include "engine/ledger/Ledger.h"
#include "engine/rails/chain/Connection.h"

// Looking again at transactions that are no longer tracked.

namespace landfall {

/// Turns unknown into landed where an endpoint has the transaction. Only a person turns unknown into expired, so
/// proof of that is stored with it, and waits.
Task<> lookForUnknown(Connection& connection, Ledger& ledger);

/// For transactions that did not pay on a person's word alone: frees their intents once the finalized height is past
/// the deadline and one more look finds nothing. False if the look was not conclusive.
Task<bool> takeLastLook(Connection& connection, Ledger& ledger, std::vector<TransactionRecord> records);

} // namespace landfall
