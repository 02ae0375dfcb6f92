#pragma once

#include "engine/files/InstructionFile.h"
#include "engine/files/PayoutFile.h"
#include "tests/simulation/Workload.h"

// The operator's files, as Landfall gets them.

namespace landfall::simulation {

[[nodiscard]] QString textOf(const Job& job, std::span<const Row> rows);
/// Without references, it is read as it would be under a wrong `--columns`.
[[nodiscard]] PayoutFile payoutFile(const QString& name, const QString& text, bool readsReferences = true);
[[nodiscard]] InstructionFile instructionFile(const Job& job, std::span<const Row> rows);

} // namespace landfall::simulation
