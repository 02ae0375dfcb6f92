#pragma once

#include "engine/service/Queries.h"

namespace landfall {

/// The runs that have payments left to send or to settle, with the sum of their totals.
struct OpenRuns {
    std::vector<Run> runs;
    Totals totals;

    /// With `only`, no other run is considered.
    static OpenRuns read(const Ledger& ledger, std::optional<RunId> only = {});
    /// "“march”, “april”"
    [[nodiscard]] QString names() const;
};

} // namespace landfall
