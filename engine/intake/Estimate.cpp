#include "engine/intake/Estimate.h"

#include "engine/domain/codes/BuildingCodes.h"
#include "engine/domain/codes/Money.h"
#include "engine/rails/chain/Fees.h"
#include "engine/rails/chain/Packing.h"
#include "engine/solana/SolanaCodes.h"

namespace landfall {
namespace {

// Generous compute figures, for the estimate only. The sender takes its limits from a simulation.
constexpr std::int64_t unitsOfMemos = 30'000;
constexpr std::int64_t unitsOfTransfer = 200;
constexpr std::int64_t unitsOfTokenTransfer = 10'000;
constexpr std::int64_t unitsOfCreation = 40'000;
constexpr std::int64_t unitsOfLoneTransaction = 200'000;

void addAmounts(Draft& draft) {
    for (const std::uint32_t row : draft.inFileOrder) {
        if (!draft.isToSend(row))
            continue;
        AssetPlan& asset = draft.assetOf(row);
        const Amount amount = draft.plan.rows[row].amount;
        const Amount withheld = asset.withheldFrom(amount);
        ++asset.count;
        asset.total += amount;
        asset.received += Total(amount) - withheld;
        if (withheld == amount)
            draft.warn(draft.lineOf(row), Concern::Funds, codes::feeTakesAll(money(asset.asset, amount)));
    }
}

/// Pending rows were stored with the transfer fee of an earlier plan.
void compareTransferFee(Draft& draft, AssetPlan& asset) {
    std::int64_t rows = 0;
    Total before;
    Total now;
    draft.ledger.intents.forEach(draft.earlierRun->id, IntentState::Pending, [&](const Intent& intent) {
        const Payment& payment = intent.payment;
        const Total planned = Total(payment.amount) - payment.received;
        const Total current = asset.withheldFrom(payment.amount);
        if (payment.asset != asset.asset || planned == current)
            return;
        ++rows;
        before += planned;
        now += current;
    });
    asset.hasNewFee = rows > 0;
    if (asset.hasNewFee)
        draft.warn(0, Concern::Funds,
                   codes::transferFeeChanged(asset.asset.symbol, codes::rows(counted(rows)), money(asset.asset, now),
                                             money(asset.asset, before)));
}

void addTransactions(Plan& plan, const FeeMarket& market, std::int64_t count, Lamports baseFee, std::int64_t units) {
    const auto limit = static_cast<std::uint32_t>(std::min<std::int64_t>(units, maxComputeUnits));
    const Total likely = Total(baseFee) + market.offer(baseFee, limit);
    const Total greatest = std::max(baseFee, market.maxFee);
    plan.transactions += count;
    plan.fees += Total(likely.value * count);
    plan.greatestFees += Total(greatest.value * count);
}

void addFeesOfCalls(Draft& draft, const FeeMarket& market) {
    const Lamports maxFee = draft.connection.settings.maxFee;
    for (std::size_t row = 0; row < draft.plan.calls.size(); ++row) {
        if (!draft.isToSend(row))
            continue;
        const InstructionRow& source = draft.plan.calls[row];
        const Lamports baseFee = signatureFeesOf(source.call);
        if (baseFee > maxFee)
            draft.problem(source.line, Concern::Limit, codes::overMaxFee(baseFee, maxFee));
        addTransactions(draft.plan, market, 1, baseFee, unitsOfLoneTransaction);
    }
}

void addFeesOfTransfers(Draft& draft, const FeeMarket& market, MessageVersion version) {
    Plan& plan = draft.plan;
    std::map<std::pair<Shape, std::optional<Timestamp>>, std::int64_t> together;
    std::int64_t alone = 0;
    for (const std::uint32_t row : draft.inFileOrder) {
        if (!draft.isToSend(row))
            continue;
        const PayoutRow& source = plan.file.rows[row];
        const AssetPlan& asset = draft.assetOf(row);
        const Shape shape{.mint = asset.asset.mint(),
                          .createsAccount = plan.rows[row].createsAccount,
                          .needsMemo = plan.rows[row].needsMemo,
                          .isTagged = draft.plan.run.kind == RunKind::Api,
                          .statesFee = asset.transferFee.has_value(),
                          .isDelegated = plan.run.delegate && asset.asset.token};
        if (source.memo.isEmpty())
            ++together[{shape, source.notAfter}];
        else
            ++alone;
    }
    addTransactions(plan, market, alone, signatureFee, unitsOfLoneTransaction);
    for (const auto& [kind, count] : together) {
        const Shape& shape = kind.first;
        const int capacity = capacityOf(shape, version);
        const std::int64_t size = std::clamp(draft.options.maxPerTransaction.value_or(capacity), 1, capacity);
        const std::int64_t unitsOfEach =
            (shape.mint ? unitsOfTokenTransfer : unitsOfTransfer) + (shape.createsAccount ? unitsOfCreation : 0);
        const std::int64_t units = unitsOfMemos + std::min(count, size) * unitsOfEach;
        addTransactions(plan, market, (count + size - 1) / size, signatureFee, units);
    }
}

Task<> addRent(Draft& draft) {
    Plan& plan = draft.plan;
    std::vector<std::int64_t> created(plan.assets.size());
    // Rows to one account are neighbours in this order, and open it once.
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
        plan.assets[i].accountRent = rent;
        plan.newAccounts += created[i];
        plan.rent += Total(Total(rent).value * created[i]);
    }
}

} // namespace

Task<> estimateCosts(Draft& draft) {
    addAmounts(draft);
    for (AssetPlan& asset : draft.plan.assets) {
        if (draft.earlierRun && asset.transferFee)
            compareTransferFee(draft, asset);
    }
    const MessageVersion version = co_await draft.connection.version(draft.patience);
    addFeesOfCalls(draft, draft.feeMarket);
    addFeesOfTransfers(draft, draft.feeMarket, version);
    co_await addRent(draft);
}

Total leastFeesOf(const Plan& plan) {
    return Total(Total(signatureFee).value * plan.transactions);
}

} // namespace landfall
