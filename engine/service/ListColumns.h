#pragma once

#include "engine/files/Column.h"
#include "engine/files/PayoutFile.h"

#include <vector>

namespace landfall {

/// A payout file's columns, with the roles that they have under some options.
struct ListColumns {
    std::vector<Column> columns;
    bool hasHeader = false;

    /// Takes the role from whichever column had it.
    void choose(ColumnRole role, std::size_t number);
    /// For `FileOptions::columns`. It names only what the user has chosen, because such a column is checked less.
    [[nodiscard]] QString list() const;
};

/// Throws Refusal for a file that cannot be read.
ListColumns columnsOfList(const QString& path, FileOptions options);

} // namespace landfall
