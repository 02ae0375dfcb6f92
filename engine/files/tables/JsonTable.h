#pragma once

#include "engine/files/TextFile.h"
#include "engine/files/tables/ListTable.h"

namespace landfall {

/// By its first characters.
bool startsAsJson(TextFile& file);

/// A row for each item of an array, each line of JSON Lines, or each member of an object whose keys are addresses.
/// Fields that stand beside the list go into every row. Throws Refusal.
std::unique_ptr<ListTable> readJsonTable(TextFile& file);

} // namespace landfall
