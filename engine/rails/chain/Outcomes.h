#pragma once

#include "engine/domain/Settings.h"
#include "engine/ledger/Ledger.h"
#include "engine/rails/chain/Blame.h"

// What follows from an outcome or from a failed simulation: the policy of each error class.

namespace landfall {

/// Records the outcome and, in the same commit, what it means for the intents. False if the row has changed.
[[nodiscard]] bool recordOutcome(Ledger& ledger, const Settings& settings, const TransactionRecord& record,
                                 const Settlement& settlement, const Act& act = {});

/// The culprit fails, or the run pauses, or the next build is changed. `intents` are the transaction's, in order.
void applyBlame(Ledger& ledger, std::vector<Intent> intents, const Blame& blame);

/// Holds back the run's payments in this intent's token, and says which token that is.
void pauseToken(Ledger& ledger, const Intent& intent, const Reason& reason);

void failAll(Ledger& ledger, std::span<const Intent> intents, const Reason& reason);

} // namespace landfall
