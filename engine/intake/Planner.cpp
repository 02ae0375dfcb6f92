#include "engine/intake/Planner.h"

#include "engine/domain/codes/DebtCodes.h"
#include "engine/intake/Advice.h"
#include "engine/intake/Amounts.h"
#include "engine/intake/Assets.h"
#include "engine/intake/Changes.h"
#include "engine/intake/Claims.h"
#include "engine/intake/Funds.h"
#include "engine/intake/OwnRun.h"
#include "engine/intake/Policies.h"
#include "engine/intake/Recipients.h"
#include "engine/intake/Repeats.h"
#include "engine/intake/RowIndex.h"
#include "engine/intake/Sources.h"
#include "engine/rails/chain/History.h"
#include "engine/solana/Cluster.h"

namespace landfall {
namespace {

void addFileProblems(Draft& draft, const std::vector<Problem>& problems) {
    for (const Problem& problem : problems)
        draft.problem(problem.line, Concern::Row, problem.message);
}

void checkQuarantine(Draft& draft) {
    const Address& payer = draft.plan.run.payer;
    if (!draft.ledger.quarantines.holds(payer))
        return;
    const Reason message = codes::quarantineBlocksPlan(payer);
    if (draft.plan.count(std::nullopt) > 0)
        draft.problem(0, Concern::Quarantine, message);
    else
        draft.warn(0, Concern::Quarantine, message);
}

bool needsHistory(const Plan& plan) {
    return plan.problems.empty() && plan.toSend() > 0;
}

bool looksForOtherLedgers(const Draft& draft) {
    return !draft.plan.run.allowRepeat && !(draft.earlierRun && draft.earlierRun->allowRepeat);
}

struct PayersHistory {
    HistoryScan scan;
    Reason lateStart; ///< Where the endpoint lacks the oldest blocks, in which another ledger may have paid.
};

/// It changes nothing in the draft, so it can run beside other checks.
Task<PayersHistory> readPayersHistory(const Draft& draft, HistoryReader& history) {
    const Plan& plan = draft.plan;
    PayersHistory found;
    if (!needsHistory(plan))
        co_return found;
    HistoryQuery query{.payer = plan.run.payer, .patience = draft.patience};
    query.fingerprints << plan.run.fingerprint;
    // Another ledger may have paid the same file without reading its references.
    if (std::ranges::any_of(plan.file.rows, &PayoutRow::hasReference))
        query.fingerprints << fingerprintWithoutReferences(plan);
    found.scan = co_await history.scan(draft.ledger, query);
    const bool showsNothing =
        found.scan.reachedItsEnd && found.scan.warning.isEmpty() && found.scan.paidElsewhere.isEmpty();
    if (showsNothing && looksForOtherLedgers(draft) && !plan.continuesRun) {
        const std::optional<HistoryStart> start = co_await draft.connection.historyStart();
        if (start && start->firstBlock > Slot(1) && clusterOf(plan.genesis) != Cluster::Sandbox)
            found.lateStart = codes::historyBeginsAt(start->endpoint, start->firstBlock);
    }
    co_return found;
}

Task<> checkPayersHistory(Draft& draft, const Task<PayersHistory>& reading) {
    if (!needsHistory(draft.plan))
        co_return;
    const PayersHistory found = co_await reading;
    if (!found.scan.warning.isEmpty())
        draft.warn(0, Concern::Repeat, found.scan.warning);
    if (!found.scan.strays.empty())
        draft.warn(0, Concern::Quarantine, codes::looksRestored());
    if (!found.scan.paidElsewhere.isEmpty() && looksForOtherLedgers(draft))
        draft.problem(0, Concern::Repeat, found.scan.paidElsewhere);
    if (!found.lateStart.isEmpty())
        draft.warn(0, Concern::Repeat, found.lateStart);
}

/// False if it is not known which run the file belongs to.
bool compareWithLedger(Draft& draft) {
    draft.plan.run.fingerprint = fingerprintOf(draft.plan);
    const auto snapshot = draft.ledger.snapshot();
    const bool isRunKnown = checkRunName(draft);
    if (isRunKnown) {
        matchOwnRun(draft);
        claimRecovered(draft);
        checkRepeats(draft);
    }
    compareWithEarlierRuns(draft);
    advise(draft);
    return isRunKnown;
}

} // namespace

Task<Plan> planPayouts(Connection& connection, HistoryReader& history, const Ledger& ledger, PayoutFile file,
                       PlanOptions options) {
    Draft draft(connection, ledger, std::move(options), file.name, RunKind::File);
    addFileProblems(draft, file.problems);
    for (const Problem& note : file.notes)
        draft.warn(note.line, Concern::Advice, note.message);
    draft.plan.file = std::move(file);
    co_await resolveAssets(draft);
    readAmounts(draft);
    sortRows(draft);
    RecipientLooks looks(draft);
    const bool isRunKnown = compareWithLedger(draft);
    checkLimits(draft);
    checkQuarantine(draft);
    const Task<PayersHistory> reading = readPayersHistory(draft, history);
    const Task<> funds = readFunds(draft);
    co_await checkRecipients(draft, looks);
    co_await funds;
    adviseOnUnits(draft);
    checkRail(draft);
    co_await checkFunds(draft);
    checkAllowances(draft);
    checkPolicies(draft);
    co_await checkPayersHistory(draft, reading);
    if (isRunKnown)
        warnOfUndecided(draft);
    co_return draft.finish();
}

Task<Plan> planCalls(Connection& connection, HistoryReader& history, const Ledger& ledger, InstructionFile file,
                     PlanOptions options) {
    Draft draft(connection, ledger, std::move(options), file.name, RunKind::Instructions);
    addFileProblems(draft, file.problems);
    draft.plan.calls = std::move(file.rows);
    co_await resolveAssets(draft);
    draft.plan.run.fingerprint = fingerprintOf(draft.plan);
    matchCalls(draft);
    checkQuarantine(draft);
    checkRail(draft);
    const Task<PayersHistory> reading = readPayersHistory(draft, history);
    co_await readFunds(draft);
    co_await checkFunds(draft);
    checkAllowances(draft);
    checkPolicies(draft);
    co_await checkPayersHistory(draft, reading);
    warnOfUndecided(draft);
    co_return draft.finish();
}

} // namespace landfall
