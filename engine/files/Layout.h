#pragma once

#include "engine/files/Column.h"
#include "engine/files/PayoutFile.h"
#include "engine/files/tables/ListTable.h"

namespace landfall {

/// Where a payout file keeps what, worked out from its first rows.
struct Layout {
    struct Title {
        std::int32_t line = 0; ///< 0 for the name of a sheet or of a JSON list.
        std::string text;
        bool ofTotal = false; ///< It is a cell of the control total, and counts only for the asset that it names.
    };

    std::vector<Title> titles;
    std::int32_t headerLine = 0; ///< Without a header, the first payment's.
    std::int32_t firstLine = 0;  ///< Of the payments.
    QString headings;            ///< Folded and joined. Empty if there is no header.
    std::vector<Column> columns;
    std::vector<Problem> notes;
    std::optional<Problem> problem; ///< With one, the rows cannot be read.

    [[nodiscard]] std::optional<std::size_t> find(ColumnRole role) const;
};

/// Throws Refusal for a list of columns that cannot be understood.
[[nodiscard]] Layout findLayout(ListTable& table, const FileOptions& options, const UnitWords& units);

} // namespace landfall
