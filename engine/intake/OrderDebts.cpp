#include "engine/intake/OrderDebts.h"

#include "engine/domain/codes/ApiCodes.h"
#include "engine/domain/codes/Money.h"
#include "engine/intake/Recovered.h"
#include "engine/ledger/ScheduleStore.h"
#include "engine/rails/chain/Packing.h"

#include <numeric>

namespace landfall {
namespace {

Tag tagOfPlace(const Ledger& ledger, const Order& order, std::size_t place) {
    return ledger.identity().tagOfDebt(order.identity + QStringList{toText(place)});
}

/// The chain names a token account and not its owner, so the two are compared by the account that they reach.
bool isPaymentOf(const Payment& paid, const Address& recipient, const Address& mint, const QString& amount) {
    const auto units = parseAmount(amount.toStdString(), paid.asset.decimals());
    return units && paid.asset.mint().value_or(mintOfSol) == mint &&
           leavesSameTrace(paid, {.recipient = recipient, .asset = paid.asset, .amount = *units});
}

/// At an exchange, another memo is another customer. What is read back lacks the memo that stands in for none.
bool hasMemo(const Payment& paid, const QString& memo) {
    return paid.memo == memo || (paid.memo.isEmpty() && memo == toText(requiredMemo));
}

[[noreturn]] void refuseAsPaidOtherwise(const RecoveredPayment& recovered) {
    throw OrderRefusal(Objection::PaidOtherwise, codes::debtPaidOtherwise(recovered.signature));
}

[[noreturn]] void refuseAsMayBePaid(const Payment& payment) {
    throw OrderRefusal(Objection::MayBePaid,
                       codes::debtMayBePaid(money(payment.asset, payment.amount), payment.recipient),
                       payment.recipient);
}

} // namespace

std::vector<std::optional<Tag>> debtTagsOf(const Ledger& ledger, const Order& order) {
    std::vector<std::optional<Tag>> tags(order.payments.size());
    if (order.identity.isEmpty())
        return tags;
    if (!order.isList) {
        require(tags.size() == 1, "only a list has several debts");
        tags.front() = ledger.identity().tagOfDebt(order.identity);
        return tags;
    }
    // A client may send the same list in another order.
    std::vector<std::size_t> sorted(tags.size());
    std::iota(sorted.begin(), sorted.end(), 0);
    std::ranges::stable_sort(sorted, {}, [&](std::size_t index) {
        const OrderedPayment& payment = order.payments[index];
        return std::tie(payment.recipient, payment.amount, payment.label, payment.memo);
    });
    for (std::size_t place = 0; place < sorted.size(); ++place)
        tags[sorted[place]] = tagOfPlace(ledger, order, place);
    return tags;
}

std::vector<std::optional<Payment>> earlierPaymentsOf(const Ledger& ledger, const Order& order,
                                                      std::span<const std::optional<Tag>> tags) {
    std::vector<std::optional<Payment>> earlier(tags.size());
    for (std::size_t i = 0; i < tags.size(); ++i) {
        const auto recovered = tags[i] ? ledger.recovered.withTag(*tags[i]) : std::nullopt;
        if (!recovered)
            continue;
        const OrderedPayment& ordered = order.payments[i];
        const Payment& paid = recovered->intent.payment;
        const bool isSameTransfer = isPaymentOf(paid, ordered.recipient, order.mint, ordered.amount);
        if (recovered->payer != order.payer || !isSameTransfer || !hasMemo(paid, ordered.memo))
            refuseAsPaidOtherwise(*recovered);
        earlier[i] = paid;
        earlier[i]->recipient = ordered.recipient;
    }
    // A list that has lost a row moves the others up, so one that was paid may stand at a place that was not.
    const bool mayHaveBeenLonger = order.isList && !order.identity.isEmpty() && ledger.recovered.countUndecided() > 0;
    for (std::size_t place = tags.size(); mayHaveBeenLonger && place < maxPaymentsOfOrder; ++place) {
        if (const auto recovered = ledger.recovered.withTag(tagOfPlace(ledger, order, place)))
            refuseAsPaidOtherwise(*recovered);
    }
    return earlier;
}

void requireNoDoubtAbout(const Ledger& ledger, const Payment& payment) {
    const Precedent precedent = precedentOf(ledger, payment);
    if (precedent == Precedent::Differs)
        refuseAsPaidOtherwise(ledger.recovered.withTag(payment.tag.value()).value());
    if (precedent == Precedent::Undecided)
        refuseAsMayBePaid(payment);
}

bool isPeriodRecovered(const Ledger& ledger, const Schedule& schedule, Timestamp due) {
    const auto recovered = ledger.recovered.withTag(ledger.identity().tagOfDebt(schedule.debtDueAt(due)));
    const ScheduleTerms& terms = schedule.terms;
    return recovered && recovered->payer == ScheduleReader(ledger.db).payerOf(schedule) &&
           isPaymentOf(recovered->intent.payment, terms.destination, terms.mint, terms.amount);
}

void requireNoMovedPeriod(const Ledger& ledger, const Schedule& schedule, const Payment& payment) {
    const Timestamp due = schedule.dueAt.value();
    if (ledger.recovered.countUndecided() == 0 || isPeriodRecovered(ledger, schedule, due))
        return;
    const Timestamp previousDue = schedule.terms.periodsAfter(due, -1);
    const Tag previous = ledger.identity().tagOfDebt(schedule.debtDueAt(previousDue));
    const UndecidedPayments undecided(ledger);
    for (const RecoveredPayment* other : undecided.like(payment)) {
        // One whose time no endpoint gave bears the ledger's own date, and may be of any age.
        const bool isOld = other->paidAt > ledger.identity().createdAt && other->paidAt < previousDue;
        if (other->name.debt && other->name.debt != previous && !isOld)
            refuseAsMayBePaid(payment);
    }
}

} // namespace landfall
