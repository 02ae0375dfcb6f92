#include "engine/text/Receipts.h"

#include "engine/domain/codes/PayeeCodes.h"
#include "engine/text/Html.h"
#include "engine/text/Words.h"

#include <set>

namespace landfall {
namespace {

using PayeePayments = std::vector<PayeePayment>;

PayeePayments paidIn(const Payee& payee, int year) {
    PayeePayments paid;
    std::ranges::copy_if(payee.payments, std::back_inserter(paid), [year](const PayeePayment& each) {
        return each.paidAt && localTimeOf(*each.paidAt).date().year() == year;
    });
    return paid;
}

QString totalOf(const PayeePayments& payments) {
    Totals totals;
    for (const PayeePayment& each : payments)
        totals.parts.push_back({each.intent.payment.asset, IntentState::Paid, 1, each.intent.payment.amount});
    return countAndAmountsOf(totals);
}

Summary factsOf(const PayeePayment& paid) {
    const Payment& payment = paid.intent.payment;
    const auto mint = payment.asset.mint();
    return {{Text::tr("Paid on"), localTimeOf(*paid.paidAt).toString("yyyy-MM-dd HH:mm t")},
            {Text::tr("Amount"), moneyText(payment.asset, payment.amount)},
            {Text::tr("After its fee"),
             payment.received == payment.amount ? QString() : moneyText(payment.asset, payment.received)},
            {Text::tr("Mint"), mint ? toText(*mint) : QString()},
            {Text::tr("Reference"), payment.reference},
            {Text::tr("Recipient"), toText(payment.recipient)},
            {Text::tr("Payer"), toText(paid.payer)},
            {Text::tr("Signature"), toText(*paid.signature)}};
}

QString receiptPage(const Ledger& ledger, const QString& title, const PayeePayments& payments) {
    QString html = htmlHeadOf(title);
    html += htmlTableOf({{Text::tr("Name"), payments.back().name},
                         {Text::tr("Total"), totalOf(payments)},
                         {Text::tr("Cluster"), describeCluster(ledger.identity().genesis)}});
    for (const PayeePayment& payment : payments)
        html += "<hr>\n" + htmlTableOf(factsOf(payment));
    return html + "<hr>\n<p>" + Text::tr("Anyone can check a payment on the chain by its signature.").toHtmlEscaped() +
           "</p>\n";
}

} // namespace

std::vector<int> yearsOf(const Payee& payee) {
    std::set<int> years;
    for (const PayeePayment& payment : payee.payments) {
        if (payment.paidAt)
            years.insert(localTimeOf(*payment.paidAt).date().year());
    }
    return {years.rbegin(), years.rend()};
}

Summary summaryOf(const Payee& payee) {
    Summary summary;
    if (!payee.email.isEmpty())
        summary.push_back({Text::tr("Email"), printable(payee.email)});
    for (const int year : yearsOf(payee))
        summary.push_back({fill(Text::tr("Paid in %1"), year), totalOf(paidIn(payee, year))});
    std::set<Address> listed;
    for (auto each = payee.payments.rbegin(); each != payee.payments.rend(); ++each) {
        const Address& address = each->intent.payment.recipient;
        if (listed.contains(address))
            continue;
        summary.push_back({listed.empty() ? Text::tr("Address") : Text::tr("Earlier address"), toText(address)});
        listed.insert(address);
    }
    return summary;
}

QString receiptOf(const Ledger& ledger, IntentId id) {
    const auto intent = ledger.intents.find(id);
    if (!intent || intent->state != IntentState::Paid || intent->payment.isCall())
        throw Refusal(codes::noReceipt(id));
    const PayeePayment payment = payeePaymentOf(ledger, *intent);
    require(payment.paidAt && payment.signature, "a paid intent has the transaction that paid it");
    return receiptPage(ledger, Text::tr("Receipt"), {payment});
}

QString yearlyStatementOf(const Ledger& ledger, const Payee& payee, int year) {
    const PayeePayments payments = paidIn(payee, year);
    if (payments.empty())
        throw Refusal(codes::nothingPaidInYear(printable(payee.name), year));
    return receiptPage(ledger, fill(Text::tr("Payments in %1"), year), payments);
}

} // namespace landfall
