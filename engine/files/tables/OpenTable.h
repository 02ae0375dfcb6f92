#pragma once

#include "engine/files/InputBytes.h"
#include "engine/files/tables/ListTable.h"

namespace landfall {

/// Tells the format by the content, whatever the file is called. `sheet` is a name or a number from 1; without it, a
/// workbook must have just one sheet in view that holds addresses. Throws Refusal. The input must outlive the table.
std::unique_ptr<ListTable> openTable(const InputBytes& input, const QString& encoding, const QString& sheet);

/// The sheets in view, in order. Empty for a file that is no workbook.
QStringList sheetNamesOf(const InputBytes& input);

} // namespace landfall
