#include "engine/intake/Earnings.h"

#include "engine/ledger/Payees.h"

namespace landfall {
namespace {

/// Larger lists are drops, in which nobody reads who has joined.
constexpr std::int64_t mostRowsCompared = 50'000;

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

} // namespace

RowPayee payeeOfRow(const Plan& plan, std::size_t index) {
    const PayoutRow& row = plan.file.rows[index];
    const KeptColumns& kept = plan.file.kept;
    return {kept.hasNames() ? kept.at(row.line).name : QString(), hasStaffNumbers(plan.run) ? row.reference : QString(),
            row.recipient};
}

std::vector<Earnings> earningsOf(Draft& draft, const Run& previous) {
    if (std::max<std::int64_t>(draft.ledger.runs.totals(previous.id).count(), std::ssize(draft.plan.rows)) >
        mostRowsCompared)
        return {};
    Roster roster;
    for (const IntentState state : valuesOf<IntentState>()) {
        if (state == IntentState::Cancelled)
            continue;
        draft.ledger.intents.forEach(previous.id, state, [&](const Intent& intent) {
            const Payment& payment = intent.payment;
            // The first payroll cannot know yet that its references are staff numbers.
            const QString number = hasStaffNumbers(draft.plan.run) ? payment.reference : QString();
            Earnings& earnings =
                roster.of({payeeNameOf(draft.ledger, intent.id), number, payment.recipient}, payment.asset);
            earnings.before += payment.amount;
            if (state == IntentState::Failed)
                earnings.failedBefore += payment.amount;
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
    return std::move(roster.all);
}

} // namespace landfall
