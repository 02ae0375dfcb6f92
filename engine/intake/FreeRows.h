#pragma once

#include "engine/intake/Draft.h"

namespace landfall {

/// Finds rows of the file that have no intent yet. Each list of rows must be a part of `Draft::order`.
class FreeRows {
public:
    explicit FreeRows(const Draft& draft) : m_draft(draft), m_passed(draft.order.size()) {}

    /// The first of these that is free.
    std::optional<std::size_t> take(std::span<const std::uint32_t> rows);
    /// An exchange tells its customers apart by the memo alone, so equal rows are not interchangeable.
    std::optional<std::size_t> takeWithMemo(std::span<const std::uint32_t> rows, const QString& memo);
    /// In any case, and with or without leading zeros.
    std::optional<std::size_t> takeWithReference(std::span<const std::uint32_t> rows, const QString& reference);

private:
    /// For each list of rows that has been searched, its rows by a text of theirs.
    using Index = std::map<std::pair<const std::uint32_t*, std::size_t>, std::multimap<QString, std::uint32_t>>;
    using TextOf = QString (*)(const PayoutRow&);

    std::optional<std::size_t> takeWithText(std::span<const std::uint32_t> rows, const QString& text, TextOf textOf,
                                            Index& index);

    const Draft& m_draft;
    std::vector<std::uint32_t> m_passed; ///< At the start of each stretch of rows, how many of them are taken.
    Index m_byMemo;
    Index m_byReference;
};

} // namespace landfall
