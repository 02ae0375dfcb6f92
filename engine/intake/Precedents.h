#pragma once

#include "engine/intake/RowSet.h"

namespace landfall {

/// What the ledger already holds that is like the file's new rows. These are the facts; `Repeats` judges them.
struct Precedents {
    /// An earlier payment, and the row that is like it.
    struct Pair {
        std::uint32_t row = 0;
        IntentId intent;
        RunId run;
        bool hasOtherMemo = false;
    };

    // Rows that repeat a payment of another run. In each run, a row has at most one, and no two rows share one.
    // Where paid rows are to be skipped, a row that one run has paid repeats no other.
    std::vector<Pair> paid;
    std::vector<Pair> unsettled;
    /// Failed or cancelled. A row has at most one of these in all.
    std::vector<Pair> unpaid;

    // Rows whose recipient and reference are in the ledger, in any run and for any amount. A row has at most one.
    std::vector<Pair> referencePaid;
    std::vector<Pair> referenceUnsettled;
    /// A row has every one of these.
    std::vector<Pair> referenceUnpaid;

    std::set<RunId> runsOfSameBytes;
    bool lacksOldPaidRows = false;
};

RowSet rowsOf(std::span<const Precedents::Pair> pairs);
/// The newest run first.
std::map<RunId, RowSet, std::greater<>> rowsByRun(std::span<const Precedents::Pair> pairs);

Precedents findPrecedents(const Draft& draft);
/// The same, less the rows that any but the newest runs have paid. Nothing where that would save little time.
std::optional<Precedents> findRecentPrecedents(const Draft& draft);
/// Other runs' rows that repeat a row which claims a recovered payment. Only that payment holds them back.
std::vector<Precedents::Pair> findRowsWaitingForClaims(const Draft& draft);

} // namespace landfall
