#pragma once

#include "engine/domain/Settings.h"

namespace landfall {

/// Reads the JSON file that docs/endpoints.md describes. It holds keys, so it is refused unless it is private, and no
/// refusal repeats a value from it.
std::vector<EndpointSetup> readEndpointsFile(const QString& path);

} // namespace landfall
