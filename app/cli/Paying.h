#pragma once

#include "app/cli/Command.h"
#include "engine/service/Engine.h"

// What `pay` and `submit` share.
namespace landfall::cli {

/// --run, --dry-run, --yes and the like, and then the ledger's, the keys', the network's and the sender's.
Options payingOptions(const Options& ownOptions);

/// Reads the file and plans it. It is called again if that plan goes out of date.
using MakePlan = std::function<Task<Plan>(Engine&, PlanOptions)>;

/// The first reading is done at once, so that a bad file is refused before a passphrase is asked for.
template <class Read>
MakePlan planning(Read read) {
    return [read, unused = std::optional(read())](Engine& engine, PlanOptions options) mutable {
        auto file = unused ? std::move(*unused) : read();
        unused.reset();
        return engine.plan(std::move(file), std::move(options));
    };
}

/// Plans with `makePlan`, shows the plan, asks, stores it and sends it.
Exit planAndPay(const Arguments& arguments, const MakePlan& makePlan);

} // namespace landfall::cli
