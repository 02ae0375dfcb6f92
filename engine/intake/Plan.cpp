#include "engine/intake/Plan.h"

#include <algorithm>
#include <map>

namespace landfall {

std::int64_t Plan::count(std::optional<IntentState> earlier) const {
    return std::ranges::count_if(rows, [&](const PlannedRow& row) { return row.valid && row.earlier == earlier; });
}

bool Plan::changesRecords() const {
    return !removed.empty() || !forgotten.empty() || !returned.empty() || !claimed.empty() || !redated.empty();
}

const AssetPlan& Plan::sol() const {
    return *std::ranges::find(assets, Asset(), &AssetPlan::asset);
}

Amount Plan::listedAmount(std::size_t row) const {
    const AssetPlan& asset = assets.at(file.rows.at(row).asset);
    const Amount sent = rows.at(row).amount;
    return addsFeeTo(asset) ? Amount(sent.value - asset.withheldFrom(sent).value) : sent;
}

Payment Plan::payment(std::size_t row) const {
    if (!calls.empty())
        return {.line = calls.at(row).line, .reference = calls[row].reference, .call = encodeCall(calls[row].call)};
    const PayoutRow& source = file.rows.at(row);
    const PlannedRow& planned = rows.at(row);
    const AssetPlan& asset = assets.at(source.asset);
    const Amount withheld = asset.withheldFrom(planned.amount);
    Payment payment{.line = source.line > 0 ? std::optional(source.line) : std::nullopt,
                    .recipient = source.recipient,
                    .asset = asset.asset,
                    .amount = planned.amount,
                    .received = Amount(planned.amount.value - withheld.value),
                    .reference = source.reference,
                    .memo = source.memo,
                    .notAfter = source.notAfter,
                    .separate = run.allowRepeat,
                    .checkedAt = madeAt,
                    .walletOnly = walletsOnly,
                    .token = token};
    if (addsFeeTo(asset))
        payment.beforeFee = listedAmount(row);
    if (asset.asset.token)
        payment.destination = {
            tokenAccounts.at(row),         planned.bump,
            planned.createsAccount,        planned.needsMemo,
            asset.transferFee.has_value(), planned.createsAccount ? std::optional(asset.accountRent) : std::nullopt};
    return payment;
}

std::vector<std::vector<Remark>> Plan::warningsByKind() const {
    std::vector<std::vector<Remark>> kinds;
    std::map<std::string, std::size_t> places;
    for (const Remark& warning : warnings) {
        const auto [place, isNew] = places.try_emplace(warning.message.code, kinds.size());
        if (isNew)
            kinds.emplace_back();
        kinds[place->second].push_back(warning);
    }
    std::ranges::stable_sort(kinds, {}, [](const std::vector<Remark>& kind) { return kind.front().concern; });
    return kinds;
}

Reason Plan::located(const Remark& remark) const {
    return locate(fileName, {remark.line, remark.message});
}

} // namespace landfall
