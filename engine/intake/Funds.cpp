#include "engine/intake/Funds.h"

#include "engine/domain/codes/BuildingCodes.h"
#include "engine/domain/codes/CheckCodes.h"
#include "engine/domain/codes/Money.h"
#include "engine/intake/Assets.h"
#include "engine/intake/Estimate.h"
#include "engine/intake/RowIndex.h"
#include "engine/ledger/Costs.h"

namespace landfall {
namespace {

std::optional<Amount> limitIn(const QString& text, const Asset& asset, const QString& flag) {
    if (text.isEmpty())
        return std::nullopt;
    const auto limit = parseAmount(text.toStdString(), asset.decimals());
    if (!limit)
        throw Refusal(codes::limitMalformed(flag, asset.symbol, printable(text)));
    return *limit;
}

/// What the payer has promised outside the plan. The plan's own run is in its totals already.
Total promisedBeside(const Ledger& ledger, const Plan& plan, const Asset& asset) {
    // The SOL in a delegate's plan is the delegate's own.
    return promisedFunds(ledger, asset.token ? plan.run.payer : plan.run.signer(), asset,
                         plan.continuesRun ? std::optional(plan.run.id) : std::nullopt);
}

Total costsIn(const Plan& plan, const Asset& asset) {
    return asset.token ? Total() : plan.fees + plan.rent;
}

Reason shortfallOf(const Plan& plan, const AssetPlan& asset, Total promised) {
    const bool isSol = !asset.asset.token;
    const Total costs = costsIn(plan, asset.asset);
    const Total kept = isSol ? plan.keptForRent : Lamports();
    const Total needed = asset.total + costs + promised + kept;
    if (needed <= asset.balance || asset.total + costs == Total())
        return {};
    const auto text = [&](Total units) { return money(asset.asset, units); };
    Reasons parts{codes::neededToPay(text(asset.total))};
    if (isSol)
        parts.insert(parts.end(), {codes::neededForCosts(text(costs)), codes::neededToKeep(text(kept))});
    if (promised > Total())
        parts.push_back(codes::neededForOthers(text(promised)));
    return codes::tooLittleMoney(text(asset.balance), text(needed), asList(parts), text(needed - asset.balance),
                                 isSol ? plan.run.signer() : plan.run.payer);
}

/// The total in SOL that would leave the payer with exactly nothing. That is possible only where every fee is known
/// beforehand, so a request must itself have asked for no priority fee.
std::optional<Total> amountThatEmpties(const Draft& draft) {
    const Plan& plan = draft.plan;
    const Totals open = draft.ledger.runs.totalsOf(plan.run.payer);
    const std::int64_t ownPending = plan.count(IntentState::Pending);
    const bool feesAreKnown = draft.plan.run.kind != RunKind::Api || draft.options.feeLevel == FeeLevel::None;
    // Tokens are left out because their transactions might land last, and find no SOL for their fees.
    if (plan.throughProvider || plan.assets.size() > 1 || plan.sol().count == 0 || !feesAreKnown ||
        open.open() > ownPending)
        return std::nullopt;
    return plan.sol().balance - leastFeesOf(plan);
}

void planToEmptyWallet(Draft& draft) {
    Plan& plan = draft.plan;
    plan.emptiesWallet = true;
    plan.keptForRent = {};
    plan.fees = leastFeesOf(plan);
    plan.greatestFees = plan.fees;
    draft.warn(0, Concern::Funds, codes::emptiesWallet());
}

} // namespace

void checkLimits(Draft& draft) {
    const Plan& plan = draft.plan;
    if (draft.options.maxPayment.isEmpty() && draft.options.maxTotal.isEmpty())
        return;
    std::map<std::size_t, Total> totals;
    for (const std::uint32_t row : draft.inFileOrder)
        totals[plan.file.rows[row].asset] += plan.rows[row].amount;
    std::map<std::size_t, std::optional<Amount>> largest;
    for (const auto& [index, total] : totals) {
        const Asset& asset = plan.assets[index].asset;
        largest[index] = limitIn(draft.options.maxPayment, asset, QStringLiteral("--max-payment"));
        const auto limit = limitIn(draft.options.maxTotal, asset, QStringLiteral("--max-total"));
        if (limit && total > *limit)
            draft.problem(0, Concern::Limit, codes::overTotalLimit(money(asset, total), money(asset, *limit)));
    }
    for (const std::uint32_t row : draft.inFileOrder) {
        const Asset& asset = draft.assetOf(row).asset;
        const auto& limit = largest.at(plan.file.rows[row].asset);
        if (limit && plan.rows[row].amount > *limit)
            draft.problem(draft.lineOf(row), Concern::Limit,
                          codes::overPaymentLimit(money(asset, plan.rows[row].amount), money(asset, *limit)));
    }
}

Reasons shortfallsOf(const Ledger& ledger, const Plan& plan) {
    Reasons shortfalls;
    for (const AssetPlan& asset : plan.assets) {
        const Reason shortfall = shortfallOf(plan, asset, promisedBeside(ledger, plan, asset.asset));
        if (!shortfall.isEmpty())
            shortfalls.push_back(shortfall);
    }
    return shortfalls;
}

Task<> readFunds(Draft& draft) {
    const Task<> balances = readBalances(draft);
    draft.feeMarket = co_await readFeeMarket(draft.connection, draft.ledger, draft.plan.run.signer(),
                                             draft.options.feeLevel, draft.patience);
    co_await balances;
}

Task<> checkFunds(Draft& draft) {
    Plan& plan = draft.plan;
    co_await estimateCosts(draft);
    plan.keptForRent = co_await draft.connection.rentMinimum(0, draft.patience);
    // Only a plan that comes this close to the balance can be meant to empty the wallet.
    const AssetPlan& sol = plan.sol();
    const bool isClose = sol.total <= sol.balance && sol.total + plan.fees + plan.keptForRent > sol.balance;
    const std::optional<Total> emptying = isClose ? amountThatEmpties(draft) : std::nullopt;
    if (emptying == sol.total)
        planToEmptyWallet(draft);

    const Reason hint = emptying > Total() ? codes::amountThatEmpties(money({}, *emptying)) : Reason();
    for (AssetPlan& asset : plan.assets) {
        // The commit that stores an order counts what is promised, and nobody looks at its plan before that.
        if (plan.run.kind == RunKind::Api && shortfallOf(plan, asset, Total()).isEmpty())
            continue;
        const Total promised = promisedBeside(draft.ledger, plan, asset.asset);
        asset.balanceAfter = asset.balance - (asset.total + costsIn(plan, asset.asset) + promised);
        if (const Reason shortfall = shortfallOf(plan, asset, promised); !shortfall.isEmpty())
            draft.problem(0, Concern::Funds, hint.isEmpty() ? shortfall : asLines({shortfall, hint}));
    }
}

} // namespace landfall
