#include "engine/intake/BadRows.h"

#include "engine/domain/codes/CheckCodes.h"

namespace landfall {

void rejectOrLeaveOut(Draft& draft, std::size_t row, Concern concern, const Reason& why) {
    Plan& plan = draft.plan;
    // A row that is stored already is still owed, so leaving it out of the plan would not keep it from being sent.
    if (!plan.file.options.skipBadRows || !draft.isNew(row) || plan.file.leftOut.size() >= ProblemList::limit) {
        draft.reject(row, concern, why);
        return;
    }
    plan.rows[row].valid = false;
    plan.file.leftOut.push_back({draft.lineOf(row), why});
    draft.warn(draft.lineOf(row), Concern::Row, codes::rowLeftOut(why));
    // A row that is not stored cannot take the place of another run's.
    std::erase_if(plan.replaced, [row](const auto& replacement) { return replacement.first == row; });
}

void noteRowsLeftOut(Draft& draft) {
    for (const Problem& row : draft.plan.file.leftOut)
        draft.warn(row.line, Concern::Row, codes::rowLeftOut(row.message));
}

} // namespace landfall
