#pragma once

#include "engine/files/Layout.h"

namespace landfall {

/// Why the record's cells may not be in the columns that they were meant for. Empty if they are.
Reason checkRowShape(const CsvRecord& record, const Layout& layout);

/// Why a cell that Landfall does not use forbids paying its row. Empty if it does not.
Reason checkUnusedCell(std::string_view text, const Column& column);

} // namespace landfall
