#pragma once

#include "engine/files/Column.h"
#include "engine/files/CsvReader.h"
#include "engine/files/PayoutFile.h"

namespace landfall {

/// Where a payout file keeps what, worked out from its first rows.
struct Layout {
    char separator = ',';
    std::int32_t skippedLines = 0; ///< Those above the first payment.
    std::vector<Column> columns;
    std::vector<Problem> notes;

    [[nodiscard]] std::optional<std::size_t> find(ColumnRole role) const;
};

/// Throws Refusal for a --columns that cannot be understood.
[[nodiscard]] tl::expected<Layout, Problem> findLayout(TextFile& file, const FileOptions& options);

} // namespace landfall
