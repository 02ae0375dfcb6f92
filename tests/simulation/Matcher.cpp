#include "tests/simulation/Matcher.h"

#include "engine/domain/Schedule.h"

namespace landfall::simulation {
namespace {

/// A correction that was made in ignorance of the payment would pay the debt again.
void cancelOtherVersions(Engine& engine, std::span<const Entry> entries, Amount paid, const Decision& decision) {
    std::vector<ChosenPayment> chosen;
    for (const Entry& entry : entries) {
        const Intent& intent = entry.intent;
        const bool canStillPay = appliesTo(Amendment::Cancel, intent) || appliesTo(Amendment::Retry, intent);
        if (intent.payment.amount != paid && canStillPay)
            chosen.push_back({intent.id});
    }
    if (!chosen.empty())
        engine.amend(Amendment::Cancel, chosen, {decision.by, decision.note});
}

/// A row that is not paid, or else any row if the debt has all its rows already.
std::optional<IntentId> rowFor(const RecoveredPayment& payment, const Ledger& ledger, std::span<const Entry> entries) {
    using enum IntentState;
    const auto rows = std::ranges::count_if(entries, &Entry::isStanding);
    for (const IntentState state : {Pending, Failed, Cancelled, Unknown, InFlight, Paid}) {
        const bool isSpokenFor = state == Unknown || state == InFlight || state == Paid;
        for (const Entry& entry : entries) {
            const Intent& intent = entry.intent;
            const bool fits = intent.state == state && intent.payment.amount == payment.intent.payment.amount &&
                              intent.withdrawal != Withdrawal::Replaced &&
                              !ledger.transactions.carries(payment.intent.transaction.value(), intent.id);
            if (fits && (!isSpokenFor || rows + entry.debt->struckOff >= entry.debt->parts))
                return intent.id;
        }
    }
    return std::nullopt;
}

} // namespace

/// One transaction may pay two schedules of one payee, so only the tag tells which period this is.
Debt* Matcher::periodTagged(const Ledger& ledger, const Tag& tag) const {
    for (const Order& order : m_workload.orders) {
        const Schedule schedule{.key = order.key};
        for (Debt* debt : order.debts) {
            if (debt->notBefore && ledger.identity().tagOfDebt(schedule.debtDueAt(*debt->notBefore)) == tag)
                return debt;
        }
    }
    return nullptr;
}

Debt* Matcher::debtToDecide(const Ledger& ledger, const RecoveredPayment& payment) const {
    // A named debt comes back by itself, unless it is the period of a schedule that was lost.
    if (payment.name.debt)
        return periodTagged(ledger, *payment.name.debt);
    const Payment& paid = payment.intent.payment;
    const auto& transfers = m_workload.debts.sent().at(payment.signature).transfers;
    const auto transfer = std::ranges::find_if(transfers, [&](const Transfer& each) {
        const Payee& payee = *each.debt->payee;
        return paid.destination ? paid.destination->account == payee.tokenAccount : paid.recipient == payee.wallet;
    });
    require(transfer != transfers.end(), "a recovered payment is one that was sent");
    return transfer->debt;
}

/// Without one of two equal rows, a file may be the very one that a dismissed payment came from. Its marker then
/// credits it to the row that is left, so the other row belongs in the file again.
void Matcher::putBackCredited(const Ledger& ledger) {
    std::erase_if(m_struckOff, [&](const auto& struck) {
        const auto& [payment, debt] = struck;
        const bool isCredited = !ledger.recovered.find(payment.second);
        if (isCredited) {
            m_world.story.tell(fill("%1 is put back in its file", debt->name));
            --debt->struckOff;
        }
        return isCredited;
    });
}

void Matcher::decideAll(Engine& engine, const Decision& decision, int dismissPercent) {
    const Ledger& ledger = engine.ledger();
    putBackCredited(ledger);
    for (const RecoveredPayment& payment : ledger.recovered.all()) {
        Debt* const undecided = payment.dismissed ? nullptr : debtToDecide(ledger, payment);
        if (!undecided)
            continue;
        Debt& debt = *undecided;
        std::vector<Entry> entries = entriesOf(m_workload, ledger);
        std::erase_if(entries, [&](const Entry& entry) { return entry.debt != &debt; });
        // In the first month, someone may still activate the schedule again.
        const bool isLostPeriod = entries.empty() && m_workload.month > 1;
        if (payment.name.debt && !isLostPeriod)
            continue;
        debt.amount = payment.intent.payment.amount;
        cancelOtherVersions(engine, entries, debt.amount, decision);

        if (const auto row = rowFor(payment, ledger, entries)) {
            m_world.story.tell(fill("%1 has paid %2", payment.signature, debt.name));
            m_world.story.count("recovered payments: matched by a person");
            engine.matchRecovered(std::vector<Match>{{payment.intent.id, *row}}, decision);
        } else if (m_world.dice.percent(dismissPercent)) {
            m_world.story.tell(fill("%1 is struck off its file", debt.name));
            m_world.story.count("recovered payments: dismissed by a person");
            if (m_struckOff.try_emplace({payment.signature, payment.intent.id}, &debt).second)
                ++debt.struckOff;
            engine.dismissRecovered(std::vector{payment.intent.id}, decision);
        }
    }
}

} // namespace landfall::simulation
