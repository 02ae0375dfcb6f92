#include "engine/intake/EqualRows.h"

#include "engine/domain/References.h"

namespace landfall {
namespace {

/// Equal references go first. Then whatever has no reference takes whatever is left on the other side.
void pairByReference(const Plan& plan, std::span<const std::uint32_t> rows, std::span<const EarlierPayment> earlier,
                     EqualRows::Pairs& pairs) {
    std::multimap<QString, const Intent*> left;
    for (const EarlierPayment& each : earlier)
        left.emplace(each.reference, each.intent);
    const auto take = [&](std::uint32_t row, auto place) {
        const Intent& intent = *place->second;
        pairs.push_back({row, intent.id, intent.run, intent.payment.memo != plan.file.rows[row].memo});
        left.erase(place);
    };

    std::vector<std::uint32_t> withoutReference;
    std::vector<std::uint32_t> unmatched;
    for (const std::uint32_t row : rows) {
        if (left.empty())
            return;
        const QString& reference = plan.file.rows[row].reference;
        const auto equal = reference.isEmpty() ? left.end() : left.find(comparableReference(reference));
        if (equal != left.end())
            take(row, equal);
        else
            (reference.isEmpty() ? withoutReference : unmatched).push_back(row);
    }
    // The empty reference sorts first.
    for (const std::uint32_t row : unmatched) {
        if (!left.empty() && left.begin()->first.isEmpty())
            take(row, left.begin());
    }
    for (const std::uint32_t row : withoutReference) {
        if (!left.empty())
            take(row, left.begin());
    }
}

} // namespace

EqualRows::EqualRows(const Plan& plan, std::span<const std::uint32_t> rows) : m_plan(plan) {
    for (const std::uint32_t row : rows)
        m_byMemo[plan.file.rows[row].memo].push_back(row);
}

EqualRows::Pairs EqualRows::pairWith(std::span<const EarlierPayment> earlier) const {
    std::map<QString, std::vector<EarlierPayment>> earlierByMemo;
    for (const EarlierPayment& each : earlier)
        earlierByMemo[each.intent->payment.memo].push_back(each);
    Pairs pairs;
    for (const auto& [memo, payments] : earlierByMemo) {
        if (const auto rows = m_byMemo.find(memo); rows != m_byMemo.end())
            pairByReference(m_plan, rows->second, payments, pairs);
    }
    if (pairs.size() == earlier.size())
        return pairs;

    std::set<IntentId> paired;
    for (const Precedents::Pair& pair : pairs)
        paired.insert(pair.intent);
    std::vector<EarlierPayment> paymentsLeft;
    std::ranges::copy_if(earlier, std::back_inserter(paymentsLeft),
                         [&](const EarlierPayment& each) { return !paired.contains(each.intent->id); });
    const RowSet taken = rowsOf(pairs);
    std::vector<std::uint32_t> rowsLeft;
    for (const auto& [memo, rows] : m_byMemo)
        std::ranges::copy_if(rows, std::back_inserter(rowsLeft),
                             [&](std::uint32_t row) { return !taken.contains(row); });
    pairByReference(m_plan, rowsLeft, paymentsLeft, pairs);
    return pairs;
}

void EqualRows::putLast(const Pairs& pairs) {
    const RowSet taken = rowsOf(pairs);
    for (auto& [memo, rows] : m_byMemo)
        std::ranges::stable_partition(rows, [&](std::uint32_t row) { return !taken.contains(row); });
}

void EqualRows::remove(const Pairs& pairs) {
    const RowSet taken = rowsOf(pairs);
    for (auto& [memo, rows] : m_byMemo)
        std::erase_if(rows, [&](std::uint32_t row) { return taken.contains(row); });
}

} // namespace landfall
