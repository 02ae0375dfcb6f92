#include "engine/intake/UnpaidRows.h"

#include "engine/domain/codes/DebtCodes.h"

namespace landfall {

void settleUnpaid(Draft& draft, std::span<const Precedents::Pair> pairs) {
    std::set<IntentId> taken;
    RowSet replacing;
    std::vector<Precedents::Pair> stillOwed;
    for (const Precedents::Pair& pair : pairs) {
        if (pair.run == draft.plan.run.id || !taken.insert(pair.intent).second)
            continue;
        const Intent intent = draft.ledger.intents.find(pair.intent).value();
        if (!draft.options.allowRepeat) {
            if (intent.withdrawal == Withdrawal::Corrected)
                draft.warn(draft.lineOf(pair.row), Concern::NearRepeat,
                           codes::rowWasCorrected(printable(draft.ledger.runs.get(pair.run).name)));
            draft.plan.replaced.emplace_back(pair.row, intent);
            replacing.insert(pair.row);
        } else if (intent.state == IntentState::Failed) {
            stillOwed.push_back(pair);
        }
    }
    if (!replacing.empty())
        draft.warn(0, Concern::Run, codes::takesPlaceOfUnpaid(withLines(draft, replacing)));
    for (const auto& [run, rows] : rowsByRun(stillOwed))
        draft.warn(0, Concern::Run,
                   codes::oldRowsStillOwed(printable(draft.ledger.runs.get(run).name), withLines(draft, rows)));
}

void pointToFailedRows(Draft& draft) {
    std::map<RunId, RowSet> failed;
    for (const auto& [row, intent] : draft.plan.replaced) {
        if (intent.state == IntentState::Failed)
            failed[intent.run].insert(static_cast<std::uint32_t>(row));
    }
    for (const auto& [run, rows] : failed) {
        if (isMostOfFile(draft, rows))
            draft.problem(0, Concern::Run,
                          codes::rowsHaveFailed(printable(draft.ledger.runs.get(run).name), withLines(draft, rows)));
    }
}

} // namespace landfall
