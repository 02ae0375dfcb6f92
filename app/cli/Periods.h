#pragma once

#include "app/cli/Command.h"
#include "engine/domain/DateRange.h"

namespace landfall::cli {

/// --from-date and --to-date
Options periodOptions();
DateRange chosenPeriod(const Arguments& arguments);

} // namespace landfall::cli
