#pragma once

#include "engine/intake/Draft.h"

namespace landfall {

/// Indexes of some of the file's rows.
using RowSet = std::set<std::uint32_t>;

/// "3 rows (lines 2, 7, 9)"
Reason withLines(const Draft& draft, const RowSet& rows);

/// Over half of its new rows.
bool isMostOfFile(const Draft& draft, const RowSet& rows);

} // namespace landfall
