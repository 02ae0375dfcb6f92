#include "engine/intake/FreeRows.h"

#include "engine/domain/References.h"

namespace landfall {

std::optional<std::size_t> FreeRows::take(std::span<const std::uint32_t> rows) {
    if (rows.empty())
        return std::nullopt;
    std::uint32_t& passed = m_passed[rows.data() - m_draft.order.data()];
    while (passed < rows.size() && m_draft.plan.rows[rows[passed]].earlier)
        ++passed;
    return passed < rows.size() ? std::optional<std::size_t>(rows[passed]) : std::nullopt;
}

std::optional<std::size_t> FreeRows::takeWithMemo(std::span<const std::uint32_t> rows, const QString& memo) {
    const TextOf memoOf = [](const PayoutRow& row) { return row.memo; };
    return takeWithText(rows, memo, memoOf, m_byMemo);
}

std::optional<std::size_t> FreeRows::takeWithReference(std::span<const std::uint32_t> rows, const QString& reference) {
    const TextOf referenceOf = [](const PayoutRow& row) { return comparableReference(row.reference); };
    return takeWithText(rows, comparableReference(reference), referenceOf, m_byReference);
}

std::optional<std::size_t> FreeRows::takeWithText(std::span<const std::uint32_t> rows, const QString& text,
                                                  TextOf textOf, Index& index) {
    const Plan& plan = m_draft.plan;
    // Nearly always the first free row is the one, and no index is needed.
    const std::optional<std::size_t> first = take(rows);
    if (!first || textOf(plan.file.rows[*first]) == text)
        return first;
    const auto [place, isNew] = index.try_emplace({rows.data(), rows.size()});
    auto& byText = place->second;
    if (isNew) {
        for (const std::uint32_t row : rows)
            byText.emplace(textOf(plan.file.rows[row]), row);
    }
    while (const auto entry = byText.extract(text)) {
        if (!plan.rows[entry.mapped()].earlier)
            return entry.mapped();
    }
    return std::nullopt;
}

} // namespace landfall
