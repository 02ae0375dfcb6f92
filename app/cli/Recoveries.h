#pragma once

#include "app/cli/NextStep.h"

// What the commands say of payments that were read back from the chain.

namespace landfall::cli {

/// Empty where no recovered payment is left to decide on.
NextSteps stepsForUnmatched(std::int64_t count, const Arguments& arguments);

} // namespace landfall::cli
