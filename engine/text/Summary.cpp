#include "engine/text/Summary.h"

#include "engine/text/Words.h"

#include <algorithm>

namespace landfall {

QString amountsOf(const Totals& totals, std::optional<IntentState> state) {
    std::vector<AssetTotal> sums;
    for (const AssetTotal& part : totals.parts) {
        if ((state && part.state != state) || part.amount == Total())
            continue;
        if (const auto sum = std::ranges::find(sums, part.asset, &AssetTotal::asset); sum != sums.end())
            sum->amount += part.amount;
        else
            sums.push_back(part);
    }
    QStringList texts;
    for (const AssetTotal& sum : sums)
        texts << moneyText(sum.asset, sum.amount);
    if (texts.size() < 2)
        return texts.value(0);
    const QString last = texts.takeLast();
    return fill(Text::tr("%1 and %2"), texts.join(", "), last);
}

QString countAndAmountsOf(const Totals& totals, std::optional<IntentState> state) {
    const QString count = countOfPayments(state ? totals.count(*state) : totals.count());
    const QString amounts = amountsOf(totals, state);
    return amounts.isEmpty() ? count : fill(Text::tr("%1, %2"), count, amounts);
}

Summary summaryOf(const Totals& totals) {
    using enum IntentState;
    Summary summary;
    for (const IntentState state : {Paid, Failed, Unknown, InFlight, Pending, Held, Cancelled}) {
        if (totals.count(state) > 0 || state == Paid)
            summary.push_back({wordsFor(state), countAndAmountsOf(totals, state)});
    }
    summary.push_back({Text::tr("In all"), countAndAmountsOf(totals)});
    const QString fees = moneyText({}, totals.fees + totals.failedFees);
    summary.push_back({Text::tr("Network fees"), totals.failedFees == Total()
                                                     ? fees
                                                     : fill(Text::tr("%1, of which %2 for transactions that failed"),
                                                            fees, moneyText({}, totals.failedFees))});
    if (totals.rent > Total())
        summary.push_back({Text::tr("Rent"), fill(Text::tr("%1 for new token accounts"), moneyText({}, totals.rent))});
    for (const AssetTotal& part : totals.parts) {
        if (part.transferFees > Total())
            summary.push_back(
                {Text::tr("Transfer fees"),
                 fill(Text::tr("the token kept %1; recipients got %2"), moneyText(part.asset, part.transferFees),
                      moneyText(part.asset, part.amount - part.transferFees))});
    }
    return summary;
}

QString standingOf(const Run& run, const Totals& totals) {
    if (totals.count(IntentState::Unknown) > 0)
        return Text::tr("Needs a person");
    if (totals.open() > 0 && totals.open() == totals.count(IntentState::Held))
        return wordsFor(IntentState::Held);
    if (totals.open() > 0)
        return run.pauseReason.isEmpty() ? Text::tr("Unfinished") : Text::tr("Paused");
    if (totals.count(IntentState::Failed) > 0)
        return Text::tr("Finished with failures");
    if (totals.count(IntentState::Cancelled) == 0)
        return Text::tr("Paid");
    return totals.count(IntentState::Paid) > 0 ? Text::tr("Paid, some cancelled") : Text::tr("Cancelled");
}

Summary summaryOf(const Duplicate& duplicate) {
    const Payment& payment = duplicate.intent.payment;
    Summary summary{{fill(Text::tr("Payment %1"), duplicate.intent.id), describePayment(payment)}};
    if (!payment.reference.isEmpty())
        summary.push_back({Text::tr("Reference"), printable(payment.reference)});
    for (const TransactionRecord& transaction : duplicate.transactions) {
        const bool first = &transaction == &duplicate.transactions.front();
        summary.push_back({first ? Text::tr("Paid by") : Text::tr("Again by"), toText(transaction.signatureOnChain())});
        if (!first)
            summary.push_back({Text::tr("Built because"), explain(transaction.reason)});
    }
    if (!duplicate.decidedBy.isEmpty())
        summary.push_back({Text::tr("Decided by"), printable(duplicate.decidedBy)});
    if (!payment.isCall())
        summary.push_back({Text::tr("Overpaid"), moneyText(payment.asset, duplicate.overpaid())});
    return summary;
}

Summary summaryOf(const TransactionRecord& transaction) {
    const Settlement settlement = transaction.settlement.value_or(Settlement());
    Summary summary{
        {transaction.isOrder() ? Text::tr("Client id") : Text::tr("Signature"), toText(transaction.signature)},
        {Text::tr("Payer"), toText(transaction.payer)},
        {Text::tr("Outcome"),
         fill(Text::tr("%1. %2"), wordsFor(transaction.settlement), explain(transaction.settlement))},
    };
    if (settlement.evidence)
        summary.push_back({Text::tr("Evidence"), explain(*settlement.evidence)});
    if (settlement.slot)
        summary.push_back({Text::tr("Slot"), toText(*settlement.slot)});
    if (settlement.blockTime)
        summary.push_back({Text::tr("Block time"), toText(*settlement.blockTime)});
    if (!settlement.error.isEmpty())
        summary.push_back({Text::tr("Error"), settlement.error});
    if (!transaction.transferId.isEmpty())
        summary.push_back({Text::tr("Provider's id"), printable(transaction.transferId)});
    if (settlement.onChain)
        summary.push_back({Text::tr("Signature"), toText(*settlement.onChain)});
    if (transaction.isOrder())
        return summary;
    const QString fee = moneyText({}, transaction.fee);
    summary.push_back({Text::tr("Fee"), settlement.outcome == Outcome::Landed ? fee
                                        : settlement.outcome == Outcome::Expired
                                            ? Text::tr("none")
                                            : fill(Text::tr("%1 if it lands"), fee)});
    summary.push_back({Text::tr("Blockhash"),
                       fill(Text::tr("%1, of slot %2"), transaction.lifetime.blockhash, transaction.lifetime.slot)});
    summary.push_back({Text::tr("Last valid height"), toText(transaction.lifetime.lastValidHeight)});
    return summary;
}

} // namespace landfall
