#pragma once

#include "engine/service/Engine.h"

namespace landfall::api {

/// Copies the ledger into the folder at once, and then every minute in which it has changed, until the task is
/// destroyed. It keeps the newest few copies.
Task<> keepBackingUp(Engine& engine, QString folder);

/// Refuses a folder that does not exist. An empty name asks for no backups.
void requireBackupFolder(const QString& folder);

} // namespace landfall::api
