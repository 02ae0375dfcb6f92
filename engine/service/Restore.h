#pragma once

#include "engine/service/Engine.h"

namespace landfall {

/// Makes a copy of the backup the ledger at that path. Whatever was there is kept under a new name, which it gives.
/// Refuses a file that is no ledger, the backup of another ledger, and a ledger that some process sends from.
/// No Engine or reader may have the ledger open. `Engine::catchUp` is the next step.
QString putBackupInPlace(const QString& backupPath, const QString& ledgerPath);

/// Has every audit against the chain look at this account too, such as one that first paid after the backup.
void addPayer(Engine& engine, const Address& account);

} // namespace landfall
