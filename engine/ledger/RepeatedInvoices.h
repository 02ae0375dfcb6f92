#pragma once

#include "engine/domain/Records.h"
#include "engine/ledger/Database.h"

namespace landfall {

/// Every paid row whose recipient, asset, amount and invoice an earlier run had paid, unless a person allowed that.
std::vector<Repeat> findRepeatedInvoices(const Database& database);

} // namespace landfall
