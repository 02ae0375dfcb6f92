#pragma once

#include "engine/domain/Amendments.h"
#include "engine/ledger/Ledger.h"

namespace landfall {

/// The payments that the act would change. Refuses one that was chosen singly and that the act does not apply to.
std::vector<Intent> paymentsToAmend(const Ledger& ledger, Amendment amendment, const Selection& selection);

/// All or nothing, in one commit. Gives how many payments changed.
std::int64_t amend(Ledger& ledger, Amendment amendment, const Selection& selection, const Act& act);

} // namespace landfall
