#pragma once

#include "engine/domain/Statement.h"

namespace landfall {

/// Where a pack differs from the statement that the chain gives for its claims. Empty if it is borne out.
Reasons differencesBetween(const Statement& pack, const Statement& chain);

} // namespace landfall
