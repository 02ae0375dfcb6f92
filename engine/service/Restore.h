#pragma once

#include <QString>

namespace landfall {

/// Makes a copy of the backup the ledger at that path. Whatever was there is kept under a new name, which it gives.
/// Refuses a file that is no ledger, the backup of another ledger, and a ledger that some process sends from.
/// No Engine or reader may have the ledger open. `Engine::catchUp` is the next step.
QString putBackupInPlace(const QString& backupPath, const QString& ledgerPath);

} // namespace landfall
