#include "engine/intake/Policies.h"

#include "engine/domain/Order.h"
#include "engine/domain/codes/ControlCodes.h"
#include "engine/rails/Screening.h"
#include "engine/solana/SolanaCodes.h"

namespace landfall {
namespace {

constexpr auto allThatIsOwed = ControlStore::Counting::AllThatIsOwed;

void requireAllowed(const Ledger& ledger, const Run& run, std::span<const Intent> intents) {
    for (const Intent& intent : intents) {
        const Reason objection = ledger.controls.current().objectionTo(run.payer, intent.payment);
        if (!objection.isEmpty())
            throw OrderRefusal(Objection::Policy, objection, intent.payment.recipient);
    }
    for (Outlay& outlay : outlaysOf(run.payer, intents)) {
        outlay.amount = {}; // They are in the ledger by now, and count already.
        if (const Reason breach = breachOfTotals(ledger, outlay, allThatIsOwed); !breach.isEmpty())
            throw OrderRefusal(Objection::Policy, breach);
    }
}

/// What an approver should know beside the rows. Changed addresses come first.
Reason changesFor(const Plan& plan) {
    Reasons changes;
    for (const Remark& warning : plan.warnings) {
        const Concern concern = warning.concern;
        if (concern == Concern::NewAddress || concern == Concern::Repeat || concern == Concern::NearRepeat)
            changes.push_back(plan.located(warning));
    }
    changes.insert(changes.end(), plan.changes.begin(), plan.changes.end());
    return asLines(changes);
}

} // namespace

void checkPolicies(Draft& draft) {
    Plan& plan = draft.plan;
    const Ledger& ledger = draft.ledger;
    const Controls controls = ledger.controls.current();
    if (controls.policies.empty())
        return;
    std::map<std::optional<Address>, Outlay> outlays;
    for (std::size_t row = 0; row < plan.rows.size(); ++row) {
        if (!draft.isToSend(row))
            continue;
        const Payment payment = plan.payment(row);
        const Reason objection = controls.objectionTo(plan.run.payer, payment);
        if (!draft.isNew(row)) {
            if (!objection.isEmpty())
                draft.warn(payment.line.value_or(0), Concern::Limit, codes::storedRowWillFail(objection));
            continue;
        }
        if (!objection.isEmpty())
            draft.problem(payment.line.value_or(0), Concern::Limit, objection);
        outlays.try_emplace(payment.asset.mint(), Outlay{plan.run.payer, payment}).first->second.amount +=
            payment.amount;
        plan.toApprove += needsApproval(ledger, plan.run.payer, payment) ? 1 : 0;
    }
    for (auto& [mint, outlay] : outlays) {
        // The rows that leave the file are cancelled in the same commit.
        for (const Intent& gone : plan.removed) {
            if (isUnsent(gone.state) && gone.payment.asset == outlay.sample.asset)
                outlay.amount = outlay.amount - gone.payment.amount;
        }
        if (const Reason breach = breachOfTotals(ledger, outlay, allThatIsOwed); !breach.isEmpty())
            draft.problem(0, Concern::Limit, breach);
    }
    if (plan.continuesRun)
        plan.toApprove += ledger.runs.totals(plan.run.id).count(IntentState::Held);
    if (plan.toApprove > 0 && controls.approvers.empty())
        draft.warn(0, Concern::Limit, codes::nobodyCanApprove());
}

void admitUnderPolicies(Ledger& ledger, RunId runId, std::span<const IntentId> ids, const QString& actor) {
    if (ledger.controls.current().policies.empty())
        return;
    const Run run = ledger.runs.get(runId);
    while (!ids.empty()) {
        const std::size_t count = std::min<std::size_t>(ids.size(), mostPaymentsOfARequest);
        std::vector<Intent> pending;
        for (const IntentId id : ids.first(count)) {
            if (const auto intent = ledger.intents.find(id); intent->state == IntentState::Pending)
                pending.push_back(*intent);
        }
        requireAllowed(ledger, run, pending);
        holdForApproval(ledger, run, pending, actor);
        ids = ids.subspan(count);
    }
}

void admitFileUnderPolicies(Ledger& ledger, const Plan& plan, RunId runId, IntentId newestBefore,
                            const QString& actor) {
    if (ledger.controls.current().policies.empty())
        return;
    const Run run = ledger.runs.get(runId);
    forPagesOfPending(ledger, runId, [&](std::span<const Intent> page) {
        // Rows from before were admitted then, and are checked again before they are signed.
        requireAllowed(ledger, run, {std::ranges::upper_bound(page, newestBefore, {}, &Intent::id), page.end()});
        holdForApproval(ledger, run, page, actor, changesFor(plan));
    });
}

} // namespace landfall
