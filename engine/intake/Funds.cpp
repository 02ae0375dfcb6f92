#include "engine/intake/Funds.h"

#include "engine/domain/codes/CheckCodes.h"
#include "engine/intake/RowIndex.h"
#include "engine/rails/chain/Fees.h"
#include "engine/rails/chain/Packing.h"

namespace landfall {
namespace {

// Generous compute figures, for the estimate only. The sender takes its limits from a simulation.
constexpr std::int64_t unitsOfMemos = 30'000;
constexpr std::int64_t unitsOfTransfer = 200;
constexpr std::int64_t unitsOfTokenTransfer = 10'000;
constexpr std::int64_t unitsOfCreation = 40'000;
constexpr std::int64_t unitsOfLoneTransaction = 200'000;

std::optional<Amount> limitIn(const QString& text, const Asset& asset, const QString& flag) {
    if (text.isEmpty())
        return std::nullopt;
    const auto limit = parseAmount(text.toStdString(), asset.decimals());
    if (!limit)
        throw Refusal(codes::limitMalformed(flag, asset.symbol, printable(text)));
    return *limit;
}

void addAmounts(Draft& draft) {
    const Plan& plan = draft.plan;
    for (const std::uint32_t row : draft.order) {
        if (!draft.isToSend(row))
            continue;
        AssetPlan& asset = draft.assetOf(row);
        const Amount amount = plan.rows[row].amount;
        ++asset.count;
        asset.total += amount;
        asset.received += Total(amount) - (asset.transferFee ? asset.transferFee->on(amount) : Amount());
    }
}

Task<> addFees(Draft& draft) {
    Plan& plan = draft.plan;
    std::map<std::pair<Shape, std::optional<Timestamp>>, std::int64_t> together;
    std::int64_t alone = plan.calls.empty() ? 0 : plan.toSend();
    for (const std::uint32_t row : draft.order) {
        const PayoutRow& source = plan.file.rows[row];
        const Shape shape{draft.assetOf(row).asset.mint(), plan.rows[row].createsAccount, plan.rows[row].needsMemo};
        if (draft.isToSend(row))
            ++(source.memo.isEmpty() ? together[{shape, source.notAfter}] : alone);
    }
    const MessageVersion version = co_await draft.connection.version(draft.patience);
    const std::uint64_t price = co_await draft.connection.unitPrice(plan.run.payer, draft.options.feeLevel);
    const auto add = [&](std::int64_t transactions, std::int64_t units) {
        const auto limit = static_cast<std::uint32_t>(std::min<std::int64_t>(units, maxComputeUnits));
        const Total each = Total(signatureFee) + priorityFee(price, limit, 0, draft.connection.settings.maxFee);
        plan.transactions += transactions;
        plan.fees += Total(each.value * transactions);
    };
    add(alone, unitsOfLoneTransaction);
    for (const auto& [kind, count] : together) {
        const Shape& shape = kind.first;
        const int capacity = capacityOf(shape, version);
        const std::int64_t size = std::clamp(draft.options.maxPerTransaction.value_or(capacity), 1, capacity);
        const std::int64_t each =
            (shape.mint ? unitsOfTokenTransfer : unitsOfTransfer) + (shape.createsAccount ? unitsOfCreation : 0);
        add((count + size - 1) / size, unitsOfMemos + std::min(count, size) * each);
    }
}

Task<> addRent(Draft& draft) {
    Plan& plan = draft.plan;
    std::vector<std::int64_t> created(plan.assets.size());
    const Address* previous = nullptr;
    for (const std::uint32_t row : draft.order) {
        if (!draft.isToSend(row) || !plan.rows[row].createsAccount ||
            (previous && *previous == plan.tokenAccounts[row]))
            continue;
        previous = &plan.tokenAccounts[row];
        ++created[plan.file.rows[row].asset];
    }
    for (std::size_t i = 0; i < created.size(); ++i) {
        if (created[i] == 0)
            continue;
        const std::size_t size = associatedAccountSize(plan.assets[i].asset.token->program, *draft.mints[i]);
        const Lamports rent = co_await draft.connection.rentMinimum(size, draft.patience);
        plan.newAccounts += created[i];
        plan.rent += Total(Total(rent).value * created[i]);
    }
}

Total promisedIn(const Totals& totals, const Asset& asset) {
    return totals.amount(asset, IntentState::Pending) + totals.amount(asset, IntentState::InFlight);
}

/// What the payer has promised outside the plan. The plan's own run is in its totals already.
Total promisedBeside(const Ledger& ledger, const Plan& plan, const Asset& asset) {
    return promisedFunds(ledger, plan.run.payer, asset, plan.continuesRun ? std::optional(plan.run.id) : std::nullopt);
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
    const auto text = [&](Total units) { return asset.asset.text(units); };
    Reasons parts{codes::neededToPay(text(asset.total))};
    if (isSol)
        parts.insert(parts.end(), {codes::neededForCosts(text(costs)), codes::neededToKeep(text(kept))});
    if (promised > Total())
        parts.push_back(codes::neededForOthers(text(promised)));
    return codes::tooLittleMoney(text(asset.balance), text(needed), asList(parts), text(needed - asset.balance),
                                 plan.run.payer);
}

} // namespace

void checkLimits(Draft& draft) {
    const Plan& plan = draft.plan;
    if (draft.options.maxPayment.isEmpty() && draft.options.maxTotal.isEmpty())
        return;
    std::map<std::size_t, Total> totals;
    for (const std::uint32_t row : draft.order)
        totals[plan.file.rows[row].asset] += plan.rows[row].amount;
    std::map<std::size_t, std::optional<Amount>> largest;
    for (const auto& [index, total] : totals) {
        const Asset& asset = plan.assets[index].asset;
        largest[index] = limitIn(draft.options.maxPayment, asset, QStringLiteral("--max-payment"));
        const auto limit = limitIn(draft.options.maxTotal, asset, QStringLiteral("--max-total"));
        if (limit && total > *limit)
            draft.problem(0, Concern::Limit, codes::overTotalLimit(asset.text(total), asset.text(*limit)));
    }
    for (const std::uint32_t row : draft.order) {
        const Asset& asset = draft.assetOf(row).asset;
        const auto& limit = largest.at(plan.file.rows[row].asset);
        if (limit && plan.rows[row].amount > *limit)
            draft.problem(draft.lineOf(row), Concern::Limit,
                          codes::overPaymentLimit(asset.text(plan.rows[row].amount), asset.text(*limit)));
    }
}

Total promisedFunds(const Ledger& ledger, const Address& payer, const Asset& asset, std::optional<RunId> exceptRun) {
    const Total all = promisedIn(ledger.runs.totalsOf(payer), asset);
    return exceptRun ? all - promisedIn(ledger.runs.totals(exceptRun), asset) : all;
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

Task<> checkFunds(Draft& draft) {
    Plan& plan = draft.plan;
    addAmounts(draft);
    co_await addFees(draft);
    co_await addRent(draft);
    plan.keptForRent = co_await draft.connection.rentMinimum(0, draft.patience);
    for (AssetPlan& asset : plan.assets) {
        const Total promised = promisedBeside(draft.ledger, plan, asset.asset);
        asset.balanceAfter = asset.balance - (asset.total + costsIn(plan, asset.asset) + promised);
    }
    for (const Reason& shortfall : shortfallsOf(draft.ledger, plan))
        draft.problem(0, Concern::Funds, shortfall);
}

} // namespace landfall
