#pragma once

#include "app/cli/Command.h"
#include "app/cli/NextStep.h"
#include "engine/service/Queries.h"

namespace landfall::cli {

struct RunStanding {
    Run run;
    Totals totals;
};

/// Whether a person meant it to wait, by a pause or a trial.
bool isHeldBack(const Run& run);

/// Where some runs stand, read at one moment.
struct Standing {
    Blockhash genesis;
    std::vector<RunStanding> runs;
    std::vector<Address> quarantined; ///< Among their payers.
    std::optional<Audit> audit;       ///< The last, of the whole ledger.
    std::int64_t duplicates = 0;      ///< In these runs.
    std::int64_t unmatched = 0;       ///< Recovered payments that wait for their debt, in the whole ledger.
    bool otherSender = false;         ///< Another process sends from the ledger.
    bool otherOpenRuns = false;       ///< Runs other than these have open payments.

    Standing(const Ledger& ledger, const std::vector<Run>& which);

    /// The highest code that applies.
    [[nodiscard]] Exit exit() const;
    [[nodiscard]] NextSteps nextSteps(const Arguments& arguments) const;
    /// `resume` asks no question, so each of these says what it sends, and sends no run but these.
    [[nodiscard]] NextSteps stepsToResume(const Arguments& arguments) const;
};

/// A line for each; for a single run, its totals and the first of its failures.
void printRuns(const Ledger& ledger, const std::vector<RunStanding>& runs);

} // namespace landfall::cli
