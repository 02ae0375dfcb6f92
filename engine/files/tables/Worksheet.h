#pragma once

#include "engine/files/tables/Archive.h"
#include "engine/files/tables/StoredTable.h"

#include <functional>

// What the readers of .xlsx and .ods share.

namespace landfall {

struct Worksheet {
    QString name;
    std::size_t number = 0; ///< From 1.
    bool hidden = false;
    std::unique_ptr<StoredTable> table; ///< Null if it was not asked for.
};

using SheetFilter = std::function<bool(const Worksheet&)>;

struct SheetCell {
    std::string text;
    ListCellKind kind = ListCellKind::Text;
};

/// A spreadsheet stores a number as a double, and may print 1.1 as 1.1000000000000001. This gives the shortest decimal
/// for the same double, which is what was typed as long as that had at most 15 digits. `unit` is what its format adds.
SheetCell numberCell(QStringView stored, const QString& unit = {});

std::vector<Worksheet> readXlsxSheets(Archive& archive, CellBudget& budget, const SheetFilter& isWanted);
std::vector<Worksheet> readOdsSheets(Archive& archive, CellBudget& budget, const SheetFilter& isWanted);

} // namespace landfall
