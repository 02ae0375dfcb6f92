#pragma once

#include "engine/ledger/Database.h"

namespace landfall {

/// "LNDF" in SQLite's application_id marks a file as a ledger.
constexpr std::int64_t ledgerApplicationId = 0x4c4e4446;

/// Step N takes a ledger from format N to N + 1. A released step never changes: add one.
std::vector<std::string> schemaSteps();

/// Takes the steps that the database lacks, in one transaction.
void migrate(Database& database, const std::vector<std::string>& steps);

} // namespace landfall
