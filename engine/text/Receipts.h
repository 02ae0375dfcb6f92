#pragma once

#include "engine/ledger/Payees.h"
#include "engine/text/Summary.h"

namespace landfall {

/// The years in which they were paid, the latest first, in the user's zone.
std::vector<int> yearsOf(const Payee& payee);

/// Their email, every address that they have had, and the total of each year.
Summary summaryOf(const Payee& payee);

// Each gives one HTML page that loads nothing else, and refuses where nothing was paid.

QString receiptOf(const Ledger& ledger, IntentId intent);
QString yearlyStatementOf(const Ledger& ledger, const Payee& payee, int year);

} // namespace landfall
