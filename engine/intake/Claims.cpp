#include "engine/intake/Claims.h"

#include "engine/domain/codes/DebtCodes.h"
#include "engine/intake/Recovered.h"
#include "engine/solana/SolanaCodes.h"

namespace landfall {

void claimRecovered(Draft& draft) {
    Plan& plan = draft.plan;
    const Tag tag = draft.ledger.identity().tagOfRun(plan.run.name);
    std::multimap<Trace, const RecoveredPayment*> named;
    for (const RecoveredPayment& payment : draft.recovered) {
        if (payment.name.run == tag && payment.name.fingerprint == plan.run.fingerprint)
            named.emplace(traceOf(payment.intent.payment), &payment);
    }
    for (std::size_t row = 0; row < plan.rows.size() && !named.empty(); ++row) {
        PlannedRow& planned = plan.rows[row];
        if (!planned.valid || planned.earlier == IntentState::Paid)
            continue;
        const Trace trace = traceOf(plan.payment(row));
        const auto found = named.extract(trace);
        if (!found)
            continue;
        Plan::Claim claim{row, *found.mapped()};
        if (planned.earlier)
            claim.stored = draft.intentOfRow.at(row);
        else if (draft.assetOf(row).asset.token)
            plan.tokenAccounts[row] = std::get<Address>(trace);
        planned.earlier = IntentState::Paid;
        plan.paidAt = std::max(plan.paidAt, std::optional(claim.payment.paidAt));
        plan.claimed.push_back(std::move(claim));
    }
    if (!plan.claimed.empty())
        draft.warn(0, Concern::Repeat, codes::rowsRecovered(codes::rows(counted(std::ssize(plan.claimed)))));
}

void warnOfUndecided(Draft& draft) {
    if (draft.recovered.empty())
        return;
    const Plan& plan = draft.plan;
    UndecidedPayments undecided(draft.ledger);
    for (const Plan::Claim& claim : plan.claimed)
        undecided.remove(claim.payment);

    const std::vector<IntentId> naming = undecided.naming(plan.run);
    std::set<IntentId> awaited(naming.begin(), naming.end());
    std::set<IntentId> ofOtherRuns;
    for (std::size_t row = 0; row < plan.rows.size(); ++row) {
        if (!draft.isToSend(row))
            continue;
        for (const IntentId id : undecided.thatMayHavePaid(plan.run, plan.payment(row))) {
            const bool isSetApart = draft.options.allowRepeat && draft.ledger.recovered.find(id)->name.run;
            (isSetApart ? ofOtherRuns : awaited).insert(id);
        }
    }
    if (!awaited.empty() && plan.toSend() > 0)
        draft.warn(0, Concern::Quarantine,
                   codes::waitsForRecovered(printable(plan.run.name), codes::payments(counted(std::ssize(awaited)))));
    else if (!ofOtherRuns.empty())
        draft.warn(0, Concern::Repeat, codes::repeatsRecovered(codes::payments(counted(std::ssize(ofOtherRuns)))));
}

} // namespace landfall
