#include "engine/intake/Changes.h"

#include "engine/domain/codes/DebtCodes.h"
#include "engine/domain/codes/Money.h"
#include "engine/domain/codes/PayeeCodes.h"
#include "engine/intake/Recovered.h"
#include "engine/ledger/Payees.h"

namespace landfall {
namespace {

/// Larger lists are drops, in which nobody reads who has joined.
constexpr std::int64_t mostRowsCompared = 50'000;
constexpr std::size_t mostPayeesNamed = 5;

/// Who a row pays.
struct RowPayee {
    QString name;
    QString staffNumber;
    Address address;

    [[nodiscard]] QString label() const {
        return printable(!name.isEmpty() ? name : !staffNumber.isEmpty() ? staffNumber : toText(address));
    }
};

/// What one payee gets of one asset, in the earlier run and in the file.
struct Earnings {
    QString label;
    Asset asset;
    Total before;
    Total now;
    bool isListed = false; ///< The file has a row of theirs, if only one that is skipped as paid.
};

/// The payees of both lists. A row finds its payee by the first of its name, number and address that is known.
class Roster {
public:
    Earnings& of(const RowPayee& payee, const Asset& asset) {
        const QString prefix = asset.symbol + u'\n';
        QStringList keys;
        if (!payee.name.isEmpty())
            keys << prefix + "name " + payee.name.toCaseFolded();
        if (!payee.staffNumber.isEmpty())
            keys << prefix + "number " + payee.staffNumber;
        keys << prefix + toText(payee.address);
        const auto known = std::ranges::find_if(keys, [this](const QString& key) { return m_places.contains(key); });
        const std::size_t place = known == keys.end() ? all.size() : m_places.at(*known);
        if (place == all.size())
            all.push_back({payee.label(), asset});
        for (const QString& key : keys)
            m_places.try_emplace(key, place);
        return all[place];
    }

    std::vector<Earnings> all;

private:
    std::map<QString, std::size_t> m_places;
};

bool hasStaffNumbers(const Run& run) {
    return run.hasInvoices.has_value() && !*run.hasInvoices;
}

RowPayee payeeOfRow(const Plan& plan, std::size_t index) {
    const PayoutRow& row = plan.file.rows[index];
    const KeptColumns& kept = plan.file.kept;
    return {kept.hasNames() ? kept.at(row.line).name : QString(), hasStaffNumbers(plan.run) ? row.reference : QString(),
            row.recipient};
}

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

Roster rosterOf(Draft& draft, const Run& previous) {
    Roster roster;
    for (const IntentState state : valuesOf<IntentState>()) {
        if (state == IntentState::Cancelled)
            continue;
        draft.ledger.intents.forEach(previous.id, state, [&](const Intent& intent) {
            const Payment& payment = intent.payment;
            // The first payroll cannot know yet that its references are staff numbers.
            const QString number = hasStaffNumbers(draft.plan.run) ? payment.reference : QString();
            roster.of({payeeNameOf(draft.ledger, intent.id), number, payment.recipient}, payment.asset).before +=
                payment.amount;
        });
    }
    for (std::size_t row = 0; row < draft.plan.rows.size(); ++row) {
        if (!draft.plan.rows[row].valid)
            continue;
        Earnings& earnings = roster.of(payeeOfRow(draft.plan, row), draft.assetOf(row).asset);
        earnings.isListed = true;
        if (draft.plan.continuesRun || draft.isToSend(row))
            earnings.now += draft.plan.rows[row].amount;
    }
    return roster;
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

Reasons changesIn(const Roster& roster, const Run& previous) {
    Reasons joined;
    Reasons left;
    Reasons changed;
    for (const Earnings& each : roster.all) {
        if (each.before == Total() && each.now != Total())
            joined.emplace_back(each.label);
        else if (!each.isListed)
            left.emplace_back(each.label);
        else if (each.now != each.before)
            changed.push_back(
                codes::payeeAmountChanged(each.label, money(each.asset, each.before), money(each.asset, each.now)));
    }
    // Lists that share nobody are not two months of one payroll.
    if (joined.size() + left.size() == roster.all.size())
        return {};
    Reasons changes{codes::comparedWithRun(printable(previous.name))};
    notePayees(changes, codes::payeesJoined, std::move(joined));
    notePayees(changes, codes::payeesLeft, std::move(left));
    notePayees(changes, codes::payeeAmountsChanged, std::move(changed));
    noteTotals(changes, roster.all);
    if (changes.size() == 1)
        changes.push_back(codes::samePayeesAndAmounts());
    return changes;
}

/// Some programs number their rows anew with each export, and then no rule on repeats knows the list again.
void warnOfSameList(Draft& draft, const Run& previous) {
    const Plan& plan = draft.plan;
    const bool isSame = !plan.changes.empty() && codes::samePayeesAndAmounts.matches(plan.changes.back());
    const bool isRecent = plan.madeAt - previous.createdAt <= runNameGoesStaleAfter;
    const bool isSettledByRules = plan.continuesRun || draft.options.allowRepeat || !plan.problems.empty();
    const Totals totals = draft.ledger.runs.totals(previous.id);
    if (isSame && isRecent && !isSettledByRules && totals.count(IntentState::Paid) + totals.open() > 0)
        draft.warn(0, Concern::NearRepeat,
                   codes::sameListUnderOtherReferences(printable(previous.name), previous.createdAt));
}

} // namespace

void compareWithEarlierRuns(Draft& draft) {
    if (draft.ledger.runs.totals().count() == 0 || draft.plan.toSend() == 0)
        return;
    warnOfNewAddresses(draft);
    // What is left of a paid list is no next payroll, and would seem to cut everybody else's pay to nothing.
    if (!draft.plan.continuesRun && draft.plan.count(IntentState::Paid) > draft.plan.toSend())
        return;
    const std::optional<Run> previous = previousRunOf(draft);
    if (!previous || std::max<std::int64_t>(draft.ledger.runs.totals(previous->id).count(),
                                            std::ssize(draft.plan.rows)) > mostRowsCompared)
        return;
    draft.plan.changes = changesIn(rosterOf(draft, *previous), *previous);
    warnOfSameList(draft, *previous);
}

} // namespace landfall
