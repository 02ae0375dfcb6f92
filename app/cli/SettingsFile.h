#pragma once

#include "app/cli/Command.h"

namespace landfall::cli {

/// A JSON object of these options by their long names, without the dashes. Refuses whatever it does not know.
Arguments::Values readSettingsFile(const QString& path, const Options& options);

} // namespace landfall::cli
