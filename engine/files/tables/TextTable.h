#pragma once

#include "engine/files/TextFile.h"
#include "engine/files/tables/ListTable.h"

namespace landfall {

/// CSV with the separator that a `sep=` line names, or else the one that sets the most addresses apart; or lines such
/// as `address amount` and `address=amount`. Throws Refusal for a file that is past a limit.
std::unique_ptr<ListTable> openTextTable(std::unique_ptr<TextFile> file);

} // namespace landfall
