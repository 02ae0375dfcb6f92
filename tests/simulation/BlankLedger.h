#pragma once

#include "tests/simulation/Machine.h"

namespace landfall::simulation {

/// Gives the machine a ledger with nothing in it. It copies one, since building the schema is a good part of the cost
/// of a whole seed. Seeds that do not call this leave the ledger's creation to the engine, and to the faults.
void installBlankLedger(Machine& machine);

} // namespace landfall::simulation
