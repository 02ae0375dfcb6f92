#pragma once

#include "engine/ledger/Ledger.h"
#include "tests/simulation/Workload.h"

namespace landfall::simulation {

/// An intent, with the debt that it was stored for.
struct Entry {
    Intent intent;
    Run run;
    Debt* debt = nullptr; ///< Null for a payment that was read back from the chain, and is not credited yet.

    /// Whether it has paid, or is on its way to paying.
    [[nodiscard]] bool isStanding() const {
        return intent.state != IntentState::Failed && intent.state != IntentState::Cancelled;
    }
};

/// Tells the debt only by what the user gave: a run's name and a row, a reference, a key, or a due time.
[[nodiscard]] Entry entryOf(const Workload& workload, const Ledger& ledger, Intent intent);
/// In the order of ids.
[[nodiscard]] std::vector<Entry> entriesOf(const Workload& workload, const Ledger& ledger);

} // namespace landfall::simulation
