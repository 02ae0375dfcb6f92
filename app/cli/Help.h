#pragma once

#include "app/cli/Command.h"

namespace landfall::cli {

QString overviewOf(const std::vector<Command>& commands);
QString helpFor(const Command& command);

} // namespace landfall::cli
