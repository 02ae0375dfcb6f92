#include "engine/intake/Approving.h"

#include "engine/domain/ControlChanges.h"
#include "engine/domain/codes/ControlCodes.h"
#include "engine/intake/Recovered.h"
#include "engine/rails/Screening.h"

namespace landfall {
namespace {

ApprovalStanding pendingRequest(const Ledger& ledger, ApprovalId id) {
    const std::optional<ApprovalStanding> standing = ledger.approvals.find(id);
    if (!standing)
        throw Refusal(codes::noSuchRequest(id));
    if (standing->state == ApprovalState::Canceled)
        throw Refusal(codes::requestChanged(id));
    if (standing->state != ApprovalState::Pending)
        throw Refusal(codes::requestIsOver(id, nameOf(standing->state)));
    return *standing;
}

const Approver& approverOf(const Ledger& ledger, const ApprovalStanding& standing, const Controls& controls,
                           const Address& key) {
    const Approver* approver = controls.approverWith(key);
    if (!approver)
        throw Refusal(codes::notAnApprover(key));
    if (approver->name.trimmed().compare(standing.requester.trimmed(), Qt::CaseInsensitive) == 0)
        throw Refusal(codes::selfApproval(printable(approver->name)));
    if (standing.run && ledger.runs.get(*standing.run).signer() == key)
        throw Refusal(codes::payerCannotApprove(key));
    if (ledger.approvals.isSignedBy(standing.id, key))
        throw Refusal(codes::approvalUsedTwice(printable(approver->name), standing.id));
    return *approver;
}

void applyControls(Ledger& ledger, const Controls& next, const Act& act) {
    const Reason what = codes::controlsChanged(asLines(changesBetween(ledger.controls.current(), next)));
    ledger.controls.replace(next, {act.actor, asLines({what, act.reason})});
    // A plan that was made under the old controls no longer says what would happen.
    ledger.intents.revise();
    ledger.approvals.renewChanged();
}

} // namespace

std::optional<ApprovalId> changeControls(Ledger& ledger, const std::function<void(Controls&)>& change, const Act& act) {
    Database::Transaction write(ledger.db);
    const Controls now = ledger.controls.current();
    Controls next = now;
    change(next);
    next.check();
    std::optional<ApprovalId> request;
    if (!now.approvers.empty() && now.areLoosenedBy(next))
        request = ledger.approvals.propose(next, act.actor);
    else if (next != now)
        applyControls(ledger, next, act);
    write.commit();
    return request;
}

void holdWhatTokenAskedFor(Ledger& ledger, const QString& token, const Act& act) {
    const auto askApproval = [&](Controls& controls) {
        const PolicyScope scope{.token = token};
        const auto known = std::ranges::find(controls.policies, scope, &Policy::scope);
        Policy policy = known == controls.policies.end() ? Policy{scope} : *known;
        policy.approveAll = true;
        controls.set(policy);
    };
    Database::Transaction write(ledger.db);
    changeControls(ledger, askApproval, act);
    for (const Run& run : ledger.runs.withPendingIntents()) {
        if (run.kind == RunKind::Api)
            forPagesOfPending(ledger, run.id,
                              [&](std::span<const Intent> page) { holdForApproval(ledger, run, page, act.actor); });
    }
    write.commit();
}

ApprovalStanding approve(Ledger& ledger, const Approval& approval) {
    if (approval.ledger != ledger.identity().id)
        throw Refusal(codes::approvalOfAnotherLedger(printable(approval.ledger), ledger.identity().id));
    if (!approval.isAuthentic())
        throw Refusal(codes::approvalForged(approval.approver));
    require(ledger.db.inTransaction(), "an approval is counted in one commit");
    ledger.approvals.renewChanged();
    const ApprovalId id = approval.request;
    const ApprovalStanding standing = pendingRequest(ledger, id);
    const ApprovalRequest request = ledger.approvals.requestOf(id);
    if (approval.digest != request.digest())
        throw Refusal(codes::approvalOfOtherRows(id));
    const Controls controls = ledger.controls.current();
    const QString name = approverOf(ledger, standing, controls, approval.approver).name;

    ledger.approvals.add(approval, name);
    if (ledger.approvals.goodSignaturesOn(id, controls) >= controls.approvalsNeeded) {
        ledger.approvals.close(id, ApprovalState::Approved, {.reason = codes::requestApproved(id)});
        if (request.controls)
            applyControls(ledger, request.controls->second, {standing.requester, codes::requestApproved(id)});
    }
    return ledger.approvals.find(id).value();
}

ApprovalStanding turnDown(Ledger& ledger, ApprovalId id, ApprovalState state, const Act& act) {
    require(state == ApprovalState::Rejected || state == ApprovalState::Canceled, "only signatures approve");
    require(ledger.db.inTransaction(), "a request is turned down in one commit");
    pendingRequest(ledger, id);
    const Reason what = state == ApprovalState::Rejected ? codes::requestRejected(id) : codes::requestWithdrawn(id);
    ledger.approvals.close(id, state, {act.actor, asLines({what, act.reason})});
    ledger.intents.revise();
    reviewWaitingRuns(ledger);
    return ledger.approvals.find(id).value();
}

} // namespace landfall
