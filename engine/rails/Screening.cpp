#include "engine/rails/Screening.h"

#include "engine/domain/codes/BuildingCodes.h"
#include "engine/domain/codes/ControlCodes.h"
#include "engine/domain/codes/Money.h"

#include <algorithm>
#include <map>

namespace landfall {
namespace {

bool failBarred(Ledger& ledger, const Run& run, std::span<const Intent> intents) {
    const bool hasDenyList = !ledger.denied.isEmpty();
    const Controls& controls = ledger.controls.current();
    const Timestamp now = ledger.events.now();
    const auto reasonNotToPay = [&](const Payment& payment) {
        if (payment.notAfter && now > *payment.notAfter)
            return codes::deadlinePassed(*payment.notAfter);
        if (hasDenyList && !payment.isCall() && ledger.denied.find(payment.recipient))
            return codes::recipientDenied();
        return controls.objectionTo(run.payer, payment);
    };
    if (std::ranges::all_of(intents, [&](const Intent& intent) { return reasonNotToPay(intent.payment).isEmpty(); }))
        return false;
    Database::Transaction write(ledger.db);
    for (const Intent& intent : intents) {
        if (const Reason reason = reasonNotToPay(intent.payment); !reason.isEmpty())
            ledger.intents.fail(intent, {.reason = reason});
    }
    write.commit();
    return true;
}

bool lacksApproval(const Ledger& ledger, const Run& run, const Intent& intent) {
    return !intent.approval && needsApproval(ledger, run.payer, intent.payment);
}

/// It holds all of the run that needs it, so that an approver gets one request and not one for each batch.
bool holdUnapproved(Ledger& ledger, const Run& run, std::span<const Intent> intents) {
    if (std::ranges::none_of(intents, [&](const Intent& intent) { return lacksApproval(ledger, run, intent); }))
        return false;
    Database::Transaction write(ledger.db);
    const QString importer = ledger.events.lastActorOf(EventKind::Imported, run.id);
    forPagesOfPending(ledger, run.id,
                      [&](std::span<const Intent> page) { holdForApproval(ledger, run, page, importer); });
    write.commit();
    return true;
}

bool pauseAtTotal(Ledger& ledger, const Run& run, std::span<const Intent> intents) {
    for (const Outlay& outlay : outlaysOf(run.payer, intents)) {
        const Reason breach = breachOfTotals(ledger, outlay, ControlStore::Counting::OnlyWhatWasSigned);
        if (breach.isEmpty())
            continue;
        ledger.runs.pauseAssetOf(intents.front(), breach);
        return true;
    }
    return false;
}

} // namespace

Reason breachOfTotals(const Ledger& ledger, const Outlay& outlay, ControlStore::Counting counting) {
    const Asset& asset = outlay.sample.asset;
    for (const Policy& policy : ledger.controls.current().policies) {
        if (!policy.maxTotal || outlay.sample.isCall() || !policy.scope.covers(outlay.payer, outlay.sample))
            continue;
        const Total total = ledger.controls.spentUnder(policy, counting) + outlay.amount;
        if (total > policy.maxTotal->in(asset))
            return codes::overPolicyTotal(money(asset, total), policy.periodHours,
                                          money(asset, policy.maxTotal->in(asset)));
    }
    return {};
}

std::vector<Outlay> outlaysOf(const Address& payer, std::span<const Intent> intents) {
    std::vector<Outlay> outlays;
    for (const Intent& intent : intents) {
        const Payment& payment = intent.payment;
        const auto same = std::ranges::find_if(outlays, [&](const Outlay& outlay) {
            return outlay.sample.asset == payment.asset && outlay.sample.token == payment.token;
        });
        if (same == outlays.end())
            outlays.push_back({payer, payment, payment.amount});
        else
            same->amount += payment.amount;
    }
    return outlays;
}

bool needsApproval(const Ledger& ledger, const Address& payer, const Payment& payment) {
    const Controls& controls = ledger.controls.current();
    // The ledger is asked about the payee only where the answer matters.
    if (controls.needsApproval(payer, payment, false))
        return true;
    return controls.needsApproval(payer, payment, true) && !ledger.intents.hasPaid(payment.recipient);
}

void holdForApproval(Ledger& ledger, const Run& run, std::span<const Intent> intents, const QString& person,
                     const Reason& changes) {
    std::map<QString, std::vector<IntentId>> byToken;
    for (const Intent& intent : intents) {
        if (intent.state == IntentState::Pending && lacksApproval(ledger, run, intent))
            byToken[intent.payment.token].push_back(intent.id);
    }
    for (const auto& [token, ids] : byToken)
        ledger.approvals.hold(run.id, ids, token.isEmpty() ? person : token, changes);
}

void forPagesOfPending(const Ledger& ledger, RunId run, const std::function<void(std::span<const Intent>)>& visit) {
    std::vector<Intent> page = ledger.intents.inState(run, IntentState::Pending, mostPaymentsOfARequest);
    while (!page.empty()) {
        visit(page);
        page = ledger.intents.inState(run, IntentState::Pending, mostPaymentsOfARequest, page.back().id);
    }
}

bool screenBeforeSigning(Ledger& ledger, const Run& run, std::span<const Intent> intents) {
    if (failBarred(ledger, run, intents))
        return false;
    if (ledger.controls.current().policies.empty())
        return true;
    return !holdUnapproved(ledger, run, intents) && !pauseAtTotal(ledger, run, intents);
}

} // namespace landfall
