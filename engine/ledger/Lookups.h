#pragma once

#include "engine/ledger/Ledger.h"

namespace landfall {

/// The payer's transactions that became unknown at or after that time, whatever they are now.
std::vector<TransactionRecord> onceUnknown(const Ledger& ledger, const Address& payer, Timestamp since);

/// Every token that an intent names.
std::vector<Asset> tokensIn(const Ledger& ledger);

} // namespace landfall
