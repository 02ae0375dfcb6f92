#pragma once

#include "app/cli/Command.h"
#include "engine/service/Queries.h"

// What `retry` and `cancel` share.
namespace landfall::cli {

Options amendingOptions();
/// --run or --intent. Refuses unless exactly one of them is given.
Selection selectionOf(const Arguments& arguments, const Ledger& ledger);

} // namespace landfall::cli
