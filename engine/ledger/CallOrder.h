#pragma once

#include "engine/ledger/Ledger.h"

// Which calls wait for which.

namespace landfall {

/// The call with `reference` is to wait until the one with `follows` has succeeded. With none it waits for nothing.
void setPredecessor(Ledger& ledger, const QString& reference, const QString& follows);

[[nodiscard]] std::optional<Intent> predecessorOf(const Ledger& ledger, IntentId call);

} // namespace landfall
