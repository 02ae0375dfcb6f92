#include "engine/intake/Amounts.h"

#include "engine/domain/codes/CheckCodes.h"
#include "engine/intake/BadRows.h"

namespace landfall {
namespace {

/// The least that leaves `net` after the fee. Nothing if no amount does.
std::optional<Amount> withFeeOnTop(Amount net, const TransferFee& fee) {
    const auto isEnough = [&](std::uint64_t gross) { return gross - fee.on(Amount(gross)).value >= net.value; };
    std::uint64_t low = net.value;
    std::uint64_t high = low + std::min(fee.maximum.value, UINT64_MAX - low);
    if (!isEnough(high))
        return std::nullopt;
    while (low < high) {
        const std::uint64_t middle = low + (high - low) / 2;
        if (isEnough(middle))
            high = middle;
        else
            low = middle + 1;
    }
    return Amount(low);
}

std::optional<Amount> withAnyFeeOnTop(const Plan& plan, const AssetPlan& asset, Amount listed) {
    return plan.addsFeeTo(asset) ? withFeeOnTop(listed, *asset.transferFee) : listed;
}

tl::expected<Amount, Reason> amountToSend(const Plan& plan, const PayoutRow& row) {
    const AssetPlan& asset = plan.assets[row.asset];
    auto amount = amountOf(row, asset.asset.decimals(), plan.file.baseUnits, plan.file.options.roundDown);
    if (!amount)
        return amount;
    if (const auto gross = withAnyFeeOnTop(plan, asset, *amount))
        return *gross;
    return tl::unexpected(codes::amountWithFeeTooLarge());
}

void noteRounding(Draft& draft) {
    const Plan& plan = draft.plan;
    const auto isRounded = [&](const PayoutRow& row) {
        return row.scale > (plan.file.baseUnits ? 0 : plan.assets[row.asset].asset.decimals());
    };
    const auto first = std::ranges::find_if(plan.file.rows, isRounded);
    if (first != plan.file.rows.end())
        draft.warn(first->line, Concern::Advice,
                   codes::rowsRoundedDown(counted(std::ranges::count_if(plan.file.rows, isRounded))));
}

void noteFeesOnTop(Draft& draft) {
    Reasons tokens;
    for (const AssetPlan& asset : draft.plan.assets) {
        if (asset.transferFee)
            tokens.emplace_back(asset.asset.symbol);
    }
    draft.warn(0, Concern::Advice, tokens.empty() ? codes::noFeeToAdd() : codes::feeAddedOnTop(asList(tokens)));
}

} // namespace

void readAmounts(Draft& draft) {
    Plan& plan = draft.plan;
    const FileOptions& options = plan.file.options;
    noteRowsLeftOut(draft);
    plan.rows.resize(plan.file.rows.size());
    if (plan.assets.size() > 1)
        plan.tokenAccounts.resize(plan.rows.size());
    for (std::size_t i = 0; i < plan.rows.size(); ++i) {
        const PayoutRow& row = plan.file.rows[i];
        if (plan.assets[row.asset].asset.token && !draft.mints[row.asset]) {
            plan.rows[i].valid = false;
            continue;
        }
        const auto amount = amountToSend(plan, row);
        if (amount && amount->value > 0) {
            plan.rows[i].amount = *amount;
        } else if (amount && options.skipZeros) {
            plan.rows[i].valid = false;
            draft.warn(row.line, Concern::Advice, codes::roundsToZeroSkipped());
        } else {
            rejectOrLeaveOut(draft, i, Concern::Row, amount ? codes::amountIsZero() : amount.error());
        }
    }
    if (options.roundDown)
        noteRounding(draft);
    if (options.addTransferFee)
        noteFeesOnTop(draft);
}

Amount amountToSendFor(const Plan& plan, const Asset& asset, Amount listed) {
    const auto planned = std::ranges::find(plan.assets, asset, &AssetPlan::asset);
    return planned == plan.assets.end() ? listed : withAnyFeeOnTop(plan, *planned, listed).value_or(listed);
}

Payment asPlanned(const Plan& plan, Payment payment) {
    payment.amount = amountToSendFor(plan, payment.asset, payment.listedAmount());
    return payment;
}

} // namespace landfall
