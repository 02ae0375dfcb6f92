#include "engine/intake/Changes.h"

#include "engine/domain/codes/DebtCodes.h"
#include "engine/domain/codes/Money.h"
#include "engine/domain/codes/PayeeCodes.h"
#include "engine/intake/Earnings.h"
#include "engine/intake/NearRepeats.h"
#include "engine/ledger/Payees.h"

namespace landfall {
namespace {

constexpr std::size_t mostPayeesNamed = 5;

void warnOfNewAddresses(Draft& draft) {
    const Plan& plan = draft.plan;
    for (std::size_t row = 0; row < plan.rows.size(); ++row) {
        if (!draft.isToSend(row))
            continue;
        const RowPayee payee = payeeOfRow(plan, row);
        AddressHistory history;
        if (!payee.name.isEmpty())
            history = historyOfName(draft.ledger, payee.name, payee.address);
        if (!history.latest && !payee.staffNumber.isEmpty())
            history = historyOfStaff(draft.ledger, plan.run.payer, payee.staffNumber, payee.address);
        if (history.latest && !history.wasPaid)
            draft.warn(draft.lineOf(row), Concern::NewAddress,
                       codes::payeeAddressChanged(payee.label(), payee.address, *history.latest));
    }
}

std::optional<Run> previousRunOf(const Draft& draft) {
    std::optional<Run> previous;
    for (const Run& run : draft.ledger.runs.all()) {
        if (run.name == draft.plan.run.name)
            break;
        if (run.kind == RunKind::File && run.payer == draft.plan.run.payer)
            previous = run;
    }
    return previous;
}

void notePayees(Reasons& changes, const ReasonCode<2>& code, Reasons payees) {
    const std::int64_t count = std::ssize(payees);
    if (payees.size() > mostPayeesNamed) {
        payees.resize(mostPayeesNamed);
        payees.push_back(codes::andMore(counted(count - std::ssize(payees))));
    }
    if (count > 0)
        changes.push_back(code(counted(count), asList(std::move(payees))));
}

void noteTotals(Reasons& changes, const std::vector<Earnings>& all) {
    std::map<QString, Earnings> totals;
    for (const Earnings& each : all) {
        Earnings& total = totals[each.asset.symbol];
        total.asset = each.asset;
        total.before += each.before;
        total.now += each.now;
    }
    for (const auto& [symbol, total] : totals) {
        if (total.now > total.before)
            changes.push_back(codes::totalRose(money(total.asset, total.now - total.before)));
        else if (total.now < total.before)
            changes.push_back(codes::totalFell(money(total.asset, total.before - total.now)));
    }
}

Reasons changesIn(const std::vector<Earnings>& all, const Run& previous) {
    Reasons joined;
    Reasons left;
    Reasons changed;
    for (const Earnings& each : all) {
        if (each.before == Total() && each.now != Total())
            joined.emplace_back(each.label);
        else if (!each.isListed)
            left.emplace_back(each.label);
        else if (each.now != each.before)
            changed.push_back(
                codes::payeeAmountChanged(each.label, money(each.asset, each.before), money(each.asset, each.now)));
    }
    // Lists that share nobody are not two months of one payroll.
    if (joined.size() + left.size() == all.size())
        return {};
    Reasons changes{codes::comparedWithRun(printable(previous.name))};
    notePayees(changes, codes::payeesJoined, std::move(joined));
    notePayees(changes, codes::payeesLeft, std::move(left));
    notePayees(changes, codes::payeeAmountsChanged, std::move(changed));
    noteTotals(changes, all);
    if (changes.size() == 1)
        changes.push_back(codes::samePayeesAndAmounts());
    return changes;
}

} // namespace

void compareWithEarlierRuns(Draft& draft) {
    if (draft.ledger.runs.totals().count() == 0 || draft.plan.toSend() == 0)
        return;
    warnOfNewAddresses(draft);
    // What is left of a paid list is no next payroll, and would seem to cut everybody else's pay to nothing.
    if (!draft.plan.continuesRun && draft.plan.count(IntentState::Paid) > draft.plan.toSend())
        return;
    warnOfSameList(draft);
    const std::optional<Run> previous = previousRunOf(draft);
    if (previous)
        draft.plan.changes = changesIn(earningsOf(draft, *previous), *previous);
}

} // namespace landfall
