#pragma once

#include "engine/service/Queries.h"

#include <set>

namespace landfall {

/// The runs that have payments left to send or to settle, with the sum of their totals.
struct OpenRuns {
    std::vector<Run> runs;
    Totals totals;

    /// Unless `only` is empty, no other run is considered.
    static OpenRuns read(const Ledger& ledger, const std::set<RunId>& only = {});
    /// "“march”, “april”"
    [[nodiscard]] QString names() const;
};

} // namespace landfall
