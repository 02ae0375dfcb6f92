#pragma once

#include "engine/domain/Amendments.h"
#include "engine/ledger/Acts.h"
#include "engine/ledger/Browse.h"
#include "engine/ledger/Ledger.h"
#include "engine/ledger/Listings.h"
#include "engine/ledger/ParticularsStore.h"
#include "engine/ledger/Payees.h"
#include "engine/ledger/Trends.h"

// How a front end reads a ledger. It only ever gets a `const Ledger`, whose stores cannot write.

namespace landfall {

/// False where there is no file, or one with nothing in it.
[[nodiscard]] bool ledgerExists(const QString& path);

/// Never creates one. `Access::Write` first brings the file up to the current format. The others leave it as it is,
/// and show a ledger of an earlier format through an upgraded private copy.
std::unique_ptr<const Ledger> readLedger(const QString& path, Access access = Access::Read);

/// Whether some process sends or serves from it just now.
[[nodiscard]] bool hasSender(const Ledger& ledger);

/// The payments that a retry or a cancellation would change. It refuses whatever the act itself would.
std::vector<Intent> previewOf(const Ledger& ledger, Amendment amendment, const Selection& selection);

/// Why the run's pending payments cannot be sent just now. Empty if nothing in the ledger stands in their way.
Reason whyRunWaits(const Ledger& ledger, const Run& run);

/// A recovered payment that waits for its debt, or for a person.
struct UnmatchedPayment {
    RecoveredPayment payment;
    std::optional<Intent> equal; ///< A row that is not paid, and that it could have paid.
};

/// Oldest first.
std::vector<UnmatchedPayment> unmatchedPayments(const Ledger& ledger);

/// Pairs them with equal rows that are not paid, for `Engine::matchRecovered`. With no run, in every run.
std::vector<Match> matchesFor(const Ledger& ledger, std::optional<RunId> run);

} // namespace landfall
