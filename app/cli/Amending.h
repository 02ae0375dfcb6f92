#pragma once

#include "app/cli/Command.h"
#include "engine/service/Queries.h"

// What `retry` and `cancel` share.
namespace landfall::cli {

Options amendingOptions();
/// Refuses unless exactly one of --run and --intent is given.
void requireSelection(const Arguments& arguments);
Selection selectionOf(const Arguments& arguments, const Ledger& ledger);

} // namespace landfall::cli
