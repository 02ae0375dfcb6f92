#pragma once

#include "engine/ledger/Ledger.h"

// How sending has been going, from what the ledger records. So it works for any process's sending, and afterwards.

namespace landfall {

/// What happened in one stretch of time.
struct TrendStep {
    std::int64_t paid = 0;   ///< Payments.
    std::int64_t landed = 0; ///< Transactions.
    Duration toFinality{};   ///< From signing to the recorded outcome, summed over those that landed.
    Duration slowestToFinality{};
    std::int64_t accepted = 0; ///< Attempts.
    std::array<std::int64_t, valuesOf<ErrorClass>().size()> errors{};
};

struct Trend {
    Timestamp start;
    Duration step{};
    std::vector<TrendStep> steps; ///< Empty if nothing was ever sent.
};

/// Up to `now` while a transaction is live and something has happened in that span; else up to the last thing that
/// happened.
Trend trendOf(const Ledger& ledger, Timestamp now, Duration step, int steps);

struct RunProgress {
    Run run;
    Totals totals;
    std::optional<Timestamp> lastSettledAt;
    double paidPerSecond = 0; ///< Over the last half minute.

    /// Nothing where nothing is left or nothing moves.
    [[nodiscard]] std::optional<Duration> timeLeft() const;
};

/// Runs with open payments first, and then the newest first.
std::vector<RunProgress> progressOfRuns(const Ledger& ledger, Timestamp now, int limit);

} // namespace landfall
