#include "app/cli/Recoveries.h"

#include "engine/text/Words.h"

namespace landfall::cli {

NextSteps stepsForUnmatched(std::int64_t count, const Arguments& arguments) {
    if (count == 0)
        return {};
    return {{fill("Read back from the chain, and matched to no debt yet: %1. To see them", countOfPayments(count)),
             commandOnLedger(arguments, {"recovered", "list"})}};
}

} // namespace landfall::cli
