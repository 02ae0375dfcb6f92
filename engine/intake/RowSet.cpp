#include "engine/intake/RowSet.h"

#include "engine/domain/codes/DebtCodes.h"

namespace landfall {

Reason withLines(const Draft& draft, const RowSet& rows) {
    constexpr std::size_t linesNamed = 20;
    Reasons lines;
    for (const std::uint32_t row : rows) {
        if (lines.size() == linesNamed) {
            lines.push_back(codes::andMore(counted(std::ssize(rows) - std::ssize(lines))));
            break;
        }
        lines.emplace_back(toText(draft.lineOf(row)));
    }
    return codes::rowsOnLines(counted(std::ssize(rows)), asList(lines));
}

bool isMostOfFile(const Draft& draft, const RowSet& rows) {
    return 2 * std::ssize(rows) > draft.plan.count(std::nullopt);
}

} // namespace landfall
