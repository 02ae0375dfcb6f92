#pragma once

#include "engine/service/Engine.h"

namespace landfall {

/// Asks one endpoint about twenty questions, none of which changes anything. `expected` is the genesis hash that it
/// should have. Throws NoAnswer if it does not even give its own.
Task<EndpointReport> examineEndpoint(Environment environment, EndpointSetup setup, std::optional<Blockhash> expected);

} // namespace landfall
