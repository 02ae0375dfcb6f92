#include "engine/intake/Planner.h"

#include "engine/domain/codes/DebtCodes.h"
#include "engine/intake/Advice.h"
#include "engine/intake/Assets.h"
#include "engine/intake/Funds.h"
#include "engine/intake/Recipients.h"
#include "engine/intake/RowIndex.h"
#include "engine/intake/RunMatch.h"
#include "engine/rails/chain/History.h"
#include "engine/rails/chain/Strays.h"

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

Task<> checkPayersHistory(Draft& draft, HistoryReader& history) {
    const Plan& plan = draft.plan;
    if (draft.options.standalone || !plan.problems.empty() || plan.toSend() == 0)
        co_return;
    const HistoryQuery query{plan.run.payer, {plan.run.fingerprint}, false, draft.patience};
    const HistoryScan scan = co_await history.scan(draft.ledger, query);
    if (!scan.warning.isEmpty())
        draft.warn(0, Concern::Repeat, scan.warning);
    if (!scan.strays.empty())
        draft.warn(0, Concern::Quarantine, codes::looksRestored());
    if (plan.run.allowRepeat || (draft.earlierRun && draft.earlierRun->allowRepeat))
        co_return;
    if (!scan.paidElsewhere.isEmpty()) {
        draft.problem(0, Concern::Repeat, scan.paidElsewhere);
    } else if (scan.reachedItsEnd && scan.warning.isEmpty() && !plan.continuesRun) {
        const Task<Answer<Slot>> call = draft.connection.rpc.ask(calls::firstAvailableBlock(), {}, {});
        const Answer<Slot> first = co_await call;
        if (first.value > Slot(1) && clusterOf(plan.genesis) != Cluster::Sandbox)
            draft.warn(0, Concern::Repeat, codes::historyBeginsAt(first.endpoint, *first.value));
    }
}

/// The reference is a call's identity.
void matchCalls(Draft& draft) {
    std::vector<Intent> recovered;
    for (const Run& run : draft.ledger.runs.all()) {
        if (run.kind == RunKind::Recovered)
            draft.ledger.intents.forEach(run.id, IntentState::Paid, [&](const Intent& intent) {
                if (intent.payment.isCall())
                    recovered.push_back(intent);
            });
    }
    Plan& plan = draft.plan;
    plan.rows.resize(plan.calls.size());
    for (std::size_t i = 0; i < plan.calls.size(); ++i) {
        const InstructionRow& row = plan.calls[i];
        const Bytes encoded = encodeCall(row.call);
        const auto isThisCall = [&](const Intent& each) {
            return isSameCall(decodeCall(each.payment.call).value(), row.call);
        };
        if (const auto earlier = draft.ledger.intents.findCall(row.reference)) {
            plan.rows[i] = {.earlier = earlier->state, .valid = earlier->payment.call == encoded};
            if (!plan.rows[i].valid)
                draft.problem(row.line, Concern::Repeat, codes::referenceTaken(printable(row.reference), earlier->id));
            else if (earlier->run != plan.run.id && earlier->state != IntentState::Paid)
                draft.warn(row.line, Concern::Run,
                           codes::callInAnotherRun(earlier->id, printable(draft.ledger.runs.get(earlier->run).name),
                                                   nameOf(earlier->state)));
        } else if (const auto found = std::ranges::find_if(recovered, isThisCall); found != recovered.end()) {
            plan.rows[i].earlier = IntentState::Paid;
            plan.claimed.emplace_back(i, *found).second.payment.call = encoded;
            recovered.erase(found);
        }
    }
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
    if (!draft.options.standalone) {
        draft.plan.run.fingerprint = fingerprintOf(draft.plan);
        const auto snapshot = ledger.snapshot();
        matchOwnRun(draft);
        claimRecovered(draft);
        matchOtherRuns(draft);
        advise(draft);
    }
    checkLimits(draft);
    checkQuarantine(draft);
    co_await checkRecipients(draft);
    co_await checkFunds(draft);
    co_await checkPayersHistory(draft, history);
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
    co_await checkFunds(draft);
    co_await checkPayersHistory(draft, history);
    co_return draft.finish();
}

} // namespace landfall
