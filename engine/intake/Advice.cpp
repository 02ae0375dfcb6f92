#include "engine/intake/Advice.h"

#include "engine/domain/codes/CheckCodes.h"
#include "engine/intake/RowIndex.h"
#include "engine/solana/SolanaCodes.h"

namespace landfall {
namespace {

constexpr std::uint64_t unusualFactor = 5;

/// What a person sees of an address that a wallet shortens: four characters at each end.
std::uint64_t endsOf(const Address& address) {
    const std::string text = address.base58();
    const std::string ends = text.substr(0, 4) + text.substr(text.size() - 4);
    return ByteReader(asBytes(ends)).read<std::uint64_t>();
}

void adviseOnRepeats(Draft& draft) {
    const Plan& plan = draft.plan;
    forEachStretch(
        draft.order, [&](std::size_t one, std::size_t other) { return isSameRow(plan, one, other); },
        [&](std::span<const std::uint32_t> rows) {
            for (const std::uint32_t row : rows.subspan(1)) {
                if (draft.isNew(row))
                    draft.warn(draft.lineOf(row), Concern::Repeat, codes::repeatsLine(draft.lineOf(rows.front())));
            }
        });
}

void adviseOnDeadlines(Draft& draft) {
    const Timestamp now = draft.connection.clock.calendarTime();
    const auto isLate = [&](std::size_t row) {
        const auto& notAfter = draft.plan.file.rows[row].notAfter;
        return notAfter && *notAfter < now && draft.isToSend(row);
    };
    if (const std::int64_t late = std::ranges::count_if(draft.order, isLate); late > 0)
        draft.warn(0, Concern::Advice, codes::deadlineHasPassed(codes::rows(counted(late))));
}

void adviseOnAmount(Draft& draft, std::size_t row, const std::vector<Intent>& paid) {
    const Asset& asset = draft.assetOf(row).asset;
    const auto last =
        std::find_if(paid.rbegin(), paid.rend(), [&](const Intent& each) { return each.payment.asset == asset; });
    if (last == paid.rend())
        return;
    const auto [smaller, larger] = std::minmax(draft.plan.rows[row].amount, last->payment.amount);
    if (larger.value / unusualFactor >= smaller.value)
        draft.warn(draft.lineOf(row), Concern::Advice,
                   codes::unusualAmount(asset.text(draft.plan.rows[row].amount), asset.text(last->payment.amount)));
}

/// Someone who wants to be paid by mistake makes an address with the same ends as a real one.
void adviseOnLookAlikes(Draft& draft, std::span<const std::uint32_t> strangers) {
    std::vector<std::pair<std::uint64_t, std::uint32_t>> ends;
    ends.reserve(strangers.size());
    for (const std::uint32_t row : strangers)
        ends.emplace_back(endsOf(draft.plan.file.rows[row].recipient), row);
    std::ranges::sort(ends);
    draft.ledger.intents.forEachPaidRecipient([&](const Address& known) {
        for (const auto& [same, row] :
             std::ranges::equal_range(ends, endsOf(known), {}, [](const auto& each) { return each.first; }))
            draft.warn(draft.lineOf(row), Concern::Advice,
                       codes::lookAlikeAddress(draft.plan.file.rows[row].recipient, known));
    });
}

} // namespace

void advise(Draft& draft) {
    const Plan& plan = draft.plan;
    adviseOnRepeats(draft);
    adviseOnDeadlines(draft);
    const bool hasPaid = draft.ledger.runs.totals().count(IntentState::Paid) > 0;
    std::vector<std::uint32_t> fresh;
    std::ranges::copy_if(draft.order, std::back_inserter(fresh), [&](std::size_t row) { return draft.isNew(row); });
    std::vector<std::uint32_t> strangers;
    forEachRecipient(plan, fresh, [&](std::span<const std::uint32_t> rows) {
        const Address& recipient = plan.file.rows[rows.front()].recipient;
        if (recipient == plan.run.payer)
            draft.warn(draft.lineOf(rows.front()), Concern::Advice, codes::recipientIsPayer());
        if (!hasPaid)
            return;
        std::vector<Intent> paid = draft.ledger.intents.to(recipient);
        std::erase_if(paid, [](const Intent& intent) { return intent.state != IntentState::Paid; });
        if (paid.empty())
            strangers.push_back(rows.front());
        for (const std::uint32_t row : rows)
            adviseOnAmount(draft, row, paid);
    });
    if (!strangers.empty())
        adviseOnLookAlikes(draft, strangers);
}

} // namespace landfall
