#pragma once

#include "engine/intake/Draft.h"

// The file against the run of its own name: what is stored already, and what has left the file.

namespace landfall {

/// Refuses a default name that may well be the next period's. False if it did.
bool checkRunName(Draft& draft);

/// Pairs the file's rows with the run's intents, in any order and counted with repeats.
void matchOwnRun(Draft& draft);

/// The same for calls, whose identity is their reference, in whichever run.
void matchCalls(Draft& draft);

} // namespace landfall
