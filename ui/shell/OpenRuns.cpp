#include "ui/shell/OpenRuns.h"

namespace landfall {

OpenRuns OpenRuns::read(const Ledger& ledger, std::optional<RunId> only) {
    OpenRuns open;
    for (const Run& run : only ? std::vector{ledger.runs.get(*only)} : ledger.runs.all()) {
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
