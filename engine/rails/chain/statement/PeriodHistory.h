#pragma once

#include "engine/rails/chain/Connection.h"
#include "engine/rails/chain/statement/Claims.h"

#include <optional>
#include <vector>

namespace landfall {

/// For a person who waits for a statement.
constexpr Duration statementPatience = 15s;

/// The part of an account's history that falls in a period, and its neighbours.
struct PeriodHistory {
    std::optional<HistoryEntry> earlier;
    std::vector<HistoryEntry> inside; ///< Oldest first.
    std::optional<HistoryEntry> later;
};

/// Reads back from the newest transaction. One that has no time goes with the next that has. Throws NoAnswer.
Task<PeriodHistory> readPeriodHistory(Connection& connection, Address holder, DateRange period,
                                      const StatementClaims& claims);

/// Nothing for an account that has none.
Task<std::optional<Signature>> newestTransactionOf(Connection& connection, Address holder);

} // namespace landfall
