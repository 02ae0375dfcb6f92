#pragma once

#include "app/cli/Command.h"

namespace landfall::cli {

/// Runs the command that the words name, or prints the help or version that they ask for. Bad usage is a Refusal.
Exit runCommandLine(const QStringList& words);

} // namespace landfall::cli
