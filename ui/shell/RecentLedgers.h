#pragma once

#include "ui/shell/LedgerProfile.h"

// How each ledger was last opened. A URL that may hold a key is saved only with consent.
namespace landfall::recent {

/// Newest first.
std::vector<LedgerProfile> ledgers();
/// As it was last opened, or else with nothing but its path.
LedgerProfile profileOf(const QString& ledgerPath);
void remember(const LedgerProfile& profile);
void forget(const QString& ledgerPath);

} // namespace landfall::recent
