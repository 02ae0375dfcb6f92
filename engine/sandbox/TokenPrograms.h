#pragma once

#include "engine/sandbox/Invocation.h"

namespace landfall::practice {

/// TransferChecked, of Token and Token-2022.
void runToken(const Invocation& call);

/// CreateIdempotent.
void runAssociatedToken(const Invocation& call);

} // namespace landfall::practice
