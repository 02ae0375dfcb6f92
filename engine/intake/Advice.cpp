#include "engine/intake/Advice.h"

#include "engine/domain/codes/CheckCodes.h"
#include "engine/domain/codes/Money.h"
#include "engine/intake/RowIndex.h"
#include "engine/intake/Twins.h"
#include "engine/solana/SolanaCodes.h"

#include <bit>
#include <map>

namespace landfall {
namespace {

constexpr std::uint64_t unusualFactor = 5;
constexpr std::uint64_t farMoreFactor = 100;

void adviseOnRepeats(Draft& draft) {
    const Plan& plan = draft.plan;
    forEachStretch(
        draft.order, [&](std::size_t one, std::size_t other) { return isSameRow(plan, one, other); },
        [&](std::span<const std::uint32_t> rows) {
            if (rows.size() == 1)
                return;
            std::map<QString, std::uint32_t> firstWithMemo;
            for (const std::uint32_t row : rows) {
                const auto [first, isFirst] = firstWithMemo.try_emplace(plan.file.rows[row].memo, row);
                if (!isFirst && draft.isNew(row))
                    draft.warn(draft.lineOf(row), Concern::Repeat, codes::repeatsLine(draft.lineOf(first->second)));
            }
        });
}

void adviseOnDeadlines(Draft& draft) {
    const Timestamp now = draft.connection.clock.calendarTime();
    const auto isLate = [&](std::size_t row) {
        const auto& notAfter = draft.plan.file.rows[row].notAfter;
        return notAfter && *notAfter < now && draft.isToSend(row);
    };
    if (const std::int64_t late = std::ranges::count_if(draft.inFileOrder, isLate); late > 0)
        draft.warn(0, Concern::Advice, codes::deadlineHasPassed(codes::rows(counted(late))));
}

void adviseOnAmounts(Draft& draft, const Address& recipient, std::span<const std::uint32_t> rows) {
    const auto isSameAsset = [&](std::size_t one, std::size_t other) {
        return &draft.assetOf(one) == &draft.assetOf(other);
    };
    forEachStretch(rows, isSameAsset, [&](std::span<const std::uint32_t> ofAsset) {
        const Asset& asset = draft.assetOf(ofAsset.front()).asset;
        const std::optional<Amount> last = draft.ledger.intents.lastPaidTo(recipient, asset);
        if (!last)
            return;
        for (const std::uint32_t row : ofAsset) {
            const Amount amount = draft.plan.rows[row].amount;
            if (std::max(amount, *last).value / unusualFactor >= std::min(amount, *last).value)
                draft.warn(draft.lineOf(row), Concern::Advice,
                           codes::unusualAmount(money(asset, amount), money(asset, *last)));
        }
    });
}

void adviseOnAssumedSol(Draft& draft, const Totals& totals) {
    std::vector<Asset> paid;
    for (const AssetTotal& part : totals.parts) {
        if (part.state == IntentState::Paid && part.count > 0 && std::ranges::find(paid, part.asset) == paid.end())
            paid.push_back(part.asset);
    }
    if (draft.plan.file.assumesSol && paid.size() == 1 && paid.front().token)
        draft.warn(0, Concern::References, codes::solAfterOneToken(paid.front().symbol));
}

/// The extension holds an authority, a multiplier, a time, and the multiplier from that time on.
double multiplierOf(const Bytes& scaledUiAmount, Timestamp now) {
    ByteReader fields(scaledUiAmount);
    Address::read(fields);
    const auto before = std::bit_cast<double>(fields.read<std::uint64_t>());
    const auto changesAt = static_cast<std::int64_t>(fields.read<std::uint64_t>());
    const auto after = std::bit_cast<double>(fields.read<std::uint64_t>());
    return std::chrono::floor<std::chrono::seconds>(now).time_since_epoch().count() >= changesAt ? after : before;
}

/// The floating point here only imitates a wallet's display. No amount that is sent comes from it.
void adviseOnDisplay(Draft& draft, const Asset& asset, const Mint& mint, Total total) {
    constexpr int digitsShown = 12;
    if (mint.extensions.contains(Extension::InterestBearing))
        draft.warn(0, Concern::Advice, codes::walletsShowInterest(money(asset, total)));
    const auto scaled = mint.extensions.find(Extension::ScaledUiAmount);
    if (scaled == mint.extensions.end())
        return;
    const double multiplier = multiplierOf(scaled->second, draft.plan.madeAt);
    const double shown = toText(formatAmount(total, asset.decimals())).toDouble() * multiplier;
    draft.warn(0, Concern::Advice,
               codes::walletsShowScaled(QString::number(multiplier, 'g', digitsShown), money(asset, total),
                                        QString::number(shown, 'g', digitsShown)));
}

} // namespace

void adviseOnUnits(Draft& draft) {
    // Below this, a hint at base units could turn a real amount into dust that counts as paid.
    constexpr std::uint64_t leastThatLooksLikeBaseUnits = 100'000;
    struct Sum {
        Total total;
        bool looksLikeBaseUnits = true;
    };
    const Plan& plan = draft.plan;
    std::map<std::size_t, Sum> sums;
    for (const std::uint32_t row : draft.inFileOrder) {
        if (plan.rows[row].earlier)
            continue;
        const PayoutRow& source = plan.file.rows[row];
        Sum& sum = sums[source.asset];
        sum.total += plan.rows[row].amount;
        sum.looksLikeBaseUnits =
            sum.looksLikeBaseUnits && source.scale == 0 && source.digits >= leastThatLooksLikeBaseUnits;
    }
    for (const auto& [index, sum] : sums) {
        const AssetPlan& asset = plan.assets[index];
        const bool isFarTooMuch = asset.balance > Total() && sum.total.value / farMoreFactor > asset.balance.value;
        if (!plan.file.baseUnits && sum.looksLikeBaseUnits && isFarTooMuch && asset.asset.decimals() > 0)
            draft.warn(0, Concern::Funds, codes::mayBeBaseUnits());
        if (const auto& mint = draft.mints[index])
            adviseOnDisplay(draft, asset.asset, *mint, sum.total);
    }
}

void advise(Draft& draft) {
    const Plan& plan = draft.plan;
    adviseOnRepeats(draft);
    adviseOnDeadlines(draft);
    std::vector<std::uint32_t> fresh;
    std::ranges::copy_if(draft.order, std::back_inserter(fresh), [&](std::size_t row) { return draft.isNew(row); });
    if (fresh.empty())
        return;
    const Totals totals = draft.ledger.runs.totals();
    adviseOnAssumedSol(draft, totals);
    adviseOnSharedReferences(draft);

    const bool ledgerIsEmpty = totals.count() == 0;
    std::vector<std::uint32_t> strangers;
    forEachRecipient(plan, fresh, [&](std::span<const std::uint32_t> rows) {
        const Address& recipient = plan.file.rows[rows.front()].recipient;
        if (recipient == plan.run.payer)
            draft.warn(draft.lineOf(rows.front()), Concern::Advice, codes::recipientIsPayer());
        if (!ledgerIsEmpty && draft.ledger.intents.hasPaid(recipient))
            adviseOnAmounts(draft, recipient, rows);
        else
            strangers.push_back(rows.front());
    });
    adviseOnTwins(draft, strangers);
}

} // namespace landfall
