#pragma once

#include "engine/files/Layout.h"

namespace landfall {

/// What a first pass over all the rows has found.
struct Survey {
    std::int64_t payments = 0;        ///< Rows with something like an address where the recipient belongs.
    std::int64_t shortRows = 0;       ///< Those of them that lack a cell.
    std::vector<std::int64_t> filled; ///< For each column, those of them that fill it.
    std::int32_t lastLine = 0;
};

/// Why the record's cells may not be in the columns that they were meant for, or may not be meant at all. Empty if
/// there is no such doubt.
Reason checkRowShape(const ListRow& record, const Layout& layout, const Survey& survey, std::optional<char> separator);

} // namespace landfall
