#pragma once

#include "engine/intake/Draft.h"

namespace landfall {

/// Turns each row's amount into the base units that are sent.
void readAmounts(Draft& draft);

} // namespace landfall
