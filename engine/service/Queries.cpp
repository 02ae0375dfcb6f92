#include "engine/service/Queries.h"

#include "engine/core/SystemClock.h"
#include "engine/dispatch/Queue.h"
#include "engine/intake/Amending.h"
#include "engine/intake/Recovered.h"
#include "engine/ledger/LedgerLock.h"

namespace landfall {

bool ledgerExists(const QString& path) {
    return Ledger::exists(path);
}

std::unique_ptr<const Ledger> readLedger(const QString& path, Access access) {
    static const SystemClock clock; // Only its calendar is read, which any thread may do.
    return Ledger::open(path, clock, access);
}

bool hasSender(const Ledger& ledger) {
    return LedgerLock::isAnyHeld(ledger.path());
}

std::vector<Intent> previewOf(const Ledger& ledger, Amendment amendment, const Selection& selection) {
    return paymentsToAmend(ledger, amendment, selection);
}

Reason whyRunWaits(const Ledger& ledger, const Run& run) {
    const Reason obstacle = obstacleTo(ledger, run);
    return obstacle.isEmpty() ? ledger.runs.whyAssetsArePaused(run.id) : obstacle;
}

std::vector<UnmatchedPayment> unmatchedPayments(const Ledger& ledger) {
    std::map<IntentId, IntentId> equalRows;
    for (const Match& match : proposeMatches(ledger, std::nullopt))
        equalRows[match.recovered] = match.debt;
    std::vector<UnmatchedPayment> unmatched;
    for (RecoveredPayment& payment : ledger.recovered.all()) {
        const auto equal = equalRows.find(payment.intent.id);
        if (!payment.dismissed)
            unmatched.push_back(
                {std::move(payment), equal == equalRows.end() ? std::nullopt : ledger.intents.find(equal->second)});
    }
    return unmatched;
}

std::vector<Match> matchesFor(const Ledger& ledger, std::optional<RunId> run) {
    return proposeMatches(ledger, run);
}

} // namespace landfall
