#include "ui/shell/OpenRuns.h"

namespace landfall {

OpenRuns OpenRuns::read(const Ledger& ledger, const std::set<RunId>& only) {
    OpenRuns open;
    for (const Run& run : ledger.runs.all()) {
        if (!only.empty() && !only.contains(run.id))
            continue;
        const Totals totals = ledger.runs.totals(run.id);
        if (totals.open() == 0)
            continue;
        open.runs.push_back(run);
        std::ranges::copy(totals.parts, std::back_inserter(open.totals.parts));
    }
    return open;
}

QString OpenRuns::names() const {
    QStringList quoted;
    for (const Run& run : runs)
        quoted << fill("“%1”", run.name);
    return printable(quoted.join(", "));
}

} // namespace landfall
