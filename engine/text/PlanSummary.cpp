#include "engine/text/Summary.h"

#include "engine/intake/Plan.h"
#include "engine/solana/Cluster.h"
#include "engine/text/Numbers.h"
#include "engine/text/Words.h"

#include <algorithm>
#include <map>

namespace landfall {
namespace {

/// The valid rows by their state from before; the new ones are under no state.
class RowCounts {
public:
    explicit RowCounts(const Plan& plan) {
        for (const PlannedRow& row : plan.rows)
            m_counts[row.earlier] += row.valid ? 1 : 0;
    }

    std::int64_t operator[](std::optional<IntentState> state) const {
        return m_counts.contains(state) ? m_counts.at(state) : 0;
    }
    [[nodiscard]] std::int64_t toSend() const { return (*this)[std::nullopt] + (*this)[IntentState::Pending]; }

private:
    std::map<std::optional<IntentState>, std::int64_t> m_counts;
};

QString countOfRows(std::int64_t count) {
    return countOf(count, Text::tr("row"), Text::tr("rows"));
}

QString countToSend(const Plan& plan) {
    const std::int64_t count = RowCounts(plan).toSend();
    return plan.calls.empty() ? countOfPayments(count)
                              : countOf(count, Text::tr("program call"), Text::tr("program calls"));
}

void addEarlierRows(Summary& summary, const Plan& plan) {
    const RowCounts counts(plan);
    const auto add = [&](const QString& label, std::int64_t count, const QString& pattern) {
        if (count > 0)
            summary.push_back({label, fill(pattern, countOfRows(count))});
    };
    if (const std::int64_t paid = counts[IntentState::Paid]; paid > 0 && plan.paidAt)
        summary.push_back({Text::tr("Paid before"),
                           fill(Text::tr("%1, the last on %2; not paid again"), countOfRows(paid), *plan.paidAt)});
    else
        add(Text::tr("Paid before"), paid, Text::tr("%1; not paid again"));
    add(Text::tr("Recovered"), std::ssize(plan.claimed), Text::tr("%1 matched to payments found on the chain"));
    add(Text::tr("In flight"), counts[IntentState::InFlight], Text::tr("%1; settled before anything new is signed"));
    add(Text::tr("Unknown"), counts[IntentState::Unknown], Text::tr("%1; held until the outcome is known"));
    add(Text::tr("Failed before"), counts[IntentState::Failed], Text::tr("%1; sent again only after a retry"));
    add(Text::tr("Cancelled"), counts[IntentState::Cancelled], Text::tr("%1; not sent"));
    add(Text::tr("To cancel"), std::ssize(plan.removed), Text::tr("%1, unpaid and no longer in the file"));
    add(Text::tr("Takes over"), std::ssize(plan.replaced), Text::tr("%1 that other runs did not pay"));
}

QString shownSymbolOf(const Asset& asset) {
    return currentAudience() == Audience::Console ? shortened(asset.symbol) : asset.symbol;
}

/// The same digits are a million times more money in one unit than in the other, so every plan says which it took.
QString unitOf(const Plan& plan, const Asset& asset) {
    if (plan.file.baseUnits)
        return fill(Text::tr("the file is in base units: 1 means %1"), moneyText(asset, Amount(1)));
    return fill(Text::tr("the file is in whole units: 1 means 1 %1"), shownSymbolOf(asset));
}

void addAmounts(Summary& summary, const Plan& plan, const AssetPlan& part) {
    const Asset& asset = part.asset;
    summary.push_back(
        {Text::tr("Total"), fill(Text::tr("%1 in %2"), moneyText(asset, part.total), countOfPayments(part.count))});
    summary.push_back({{}, unitOf(plan, asset)});
    if (asset.token && shownSymbolOf(asset) != toText(asset.token->mint))
        summary.push_back({Text::tr("Mint"), toText(asset.token->mint)});
    if (part.allowance)
        summary.push_back({Text::tr("Allowance"), fill(Text::tr("%1 now, %2 after"), moneyText(asset, *part.allowance),
                                                       moneyText(asset, *part.allowance - part.total))});
    if (part.transferFee)
        summary.push_back({Text::tr("Transfer fee"),
                           fill(Text::tr("the token keeps %1; recipients get %2"),
                                moneyText(asset, part.total - part.received), moneyText(asset, part.received))});
}

QString orderOfCalls(const Plan& plan) {
    const auto waiting =
        std::ranges::count_if(plan.calls, [](const InstructionRow& row) { return !row.after.isEmpty(); });
    if (waiting == 0)
        return Text::tr("any; a call waits for another only if its line says \"after\"");
    return fill(Text::tr("\"after\" holds back %1; the others run in any order"), countOfRows(waiting));
}

void addCosts(Summary& summary, const Plan& plan) {
    summary.push_back({Text::tr("Network fees"), fill(Text::tr("about %1"), moneyText({}, plan.fees))});
    if (plan.greatestFees > plan.fees)
        summary.push_back({{}, fill(Text::tr("up to %1 if the cluster is busy"), moneyText({}, plan.greatestFees))});
    if (plan.newAccounts > 0)
        summary.push_back({Text::tr("Rent"), fill(Text::tr("%1 for %2"), moneyText({}, plan.rent),
                                                  countOf(plan.newAccounts, Text::tr("new token account"),
                                                          Text::tr("new token accounts")))});
    for (const AssetPlan& part : plan.assets) {
        if (part.count > 0 || !part.asset.token)
            summary.push_back(
                {Text::tr("Balance"), fill(Text::tr("%1 now, %2 after"), moneyText(part.asset, part.balance),
                                           moneyText(part.asset, part.balanceAfter))});
    }
}

} // namespace

Summary summaryOf(const Plan& plan) {
    Summary summary{
        {Text::tr("File"), fill(Text::tr("%1, %2"), printable(plan.fileName), countOfRows(std::ssize(plan.rows)))},
        {Text::tr("Run"),
         fill(plan.continuesRun ? Text::tr("%1 (continued)") : Text::tr("%1 (new)"), printable(plan.run.name))},
        {Text::tr("Cluster"), describeCluster(plan.genesis)},
        {Text::tr("Payer"), toText(plan.run.payer)},
    };
    if (plan.run.delegate)
        summary.push_back(
            {Text::tr("Delegate"), fill(Text::tr("%1 signs, and pays the fees and rent"), *plan.run.delegate)});
    if (plan.throughProvider)
        summary.push_back({{}, Text::tr("through a provider, with one order for each payment")});
    addEarlierRows(summary, plan);
    if (RowCounts(plan).toSend() == 0) {
        summary.push_back({Text::tr("To send"), Text::tr("nothing new")});
        return summary;
    }
    summary.push_back({Text::tr("To send"),
                       fill(Text::tr("%1 in about %2"), countToSend(plan), countOfTransactions(plan.transactions))});
    for (const AssetPlan& part : plan.assets) {
        if (part.count > 0 && plan.calls.empty())
            addAmounts(summary, plan, part);
    }
    if (!plan.calls.empty())
        summary.push_back({{}, Text::tr("what the calls themselves spend is not counted here")});
    if (plan.calls.size() > 1)
        summary.push_back({Text::tr("Order"), orderOfCalls(plan)});
    if (plan.toApprove > 0)
        summary.push_back(
            {Text::tr("Approval"), fill(Text::tr("%1 will wait for it"), countOfPayments(plan.toApprove))});
    for (const Reason& change : plan.changes)
        summary.push_back({&change == &plan.changes.front() ? Text::tr("What changed") : QString(), toText(change)});
    addCosts(summary, plan);
    return summary;
}

QString headlineOf(const Plan& plan) {
    Totals totals;
    for (const AssetPlan& part : plan.assets)
        totals.parts.push_back({part.asset, IntentState::Pending, part.count, part.total});
    const QString amounts = amountsOf(totals);
    return amounts.isEmpty() ? countToSend(plan) : fill(Text::tr("%1, %2"), countToSend(plan), amounts);
}

bool isSettled(const Plan& plan) {
    const RowCounts counts(plan);
    const auto waiting = counts[IntentState::Held] + counts[IntentState::InFlight] + counts[IntentState::Unknown];
    return counts.toSend() + waiting == 0 && plan.removed.empty();
}

} // namespace landfall
