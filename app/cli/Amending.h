#pragma once

#include "app/cli/Command.h"
#include "engine/ledger/Ledger.h"

// What `retry` and `cancel` share.
namespace landfall::cli {

Options amendingOptions();
/// --intent. Refuses unless either that or --run is given.
std::vector<IntentId> chosenIntents(const Arguments& arguments);

} // namespace landfall::cli
