#pragma once

#include "engine/service/Engine.h"

namespace landfall::api {

/// Copies the ledger into the folder at once, and then every minute in which it has changed, until the task is
/// destroyed. It keeps the newest few copies. Refuses at once if there is no such folder.
Task<> keepBackingUp(Engine& engine, const QString& folder);

} // namespace landfall::api
