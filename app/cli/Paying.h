#pragma once

#include "app/cli/Command.h"
#include "engine/service/Engine.h"

// What `pay` and `submit` share.
namespace landfall::cli {

/// --run, --dry-run, --yes and the like, and then the ledger's, the keys', the network's and the sender's.
Options payingOptions(const Options& ownOptions);

/// Plans with `makePlan`, shows the plan, asks, stores it and sends it.
Exit planAndPay(const Arguments& arguments, const std::function<Task<Plan>(Engine&, PlanOptions)>& makePlan);

} // namespace landfall::cli
