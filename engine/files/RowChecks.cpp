#include "engine/files/RowChecks.h"

#include "engine/domain/codes/FileCodes.h"
#include "engine/files/AmountText.h"
#include "engine/files/Cell.h"

#include <algorithm>

namespace landfall {
namespace {

/// Two stray quotes make one cell of all the rows between them.
bool swallowsRows(std::string_view cell, char separator) {
    const std::size_t lineEnd = cell.find('\n');
    return lineEnd != std::string_view::npos && cell.find(separator, lineEnd) != std::string_view::npos &&
           resemblesAddress(cell.substr(lineEnd));
}

/// An unquoted 1,250 pushes the cells after it along, even if only an empty one falls off the end.
bool mayBeSplitAmount(const ListRow& record, const Layout& layout) {
    const auto amount = layout.find(ColumnRole::Amount);
    return amount && resemblesAmount(record.cell(*amount + 1));
}

/// Some tools and people leave off the last cells when they are empty. A file that was cut off looks the same.
bool mayEndEarly(const ListRow& record, const Layout& layout, const Survey& survey) {
    const bool isHabit = survey.shortRows > 1 || layout.find(ColumnRole::TokenType);
    if (record.unfinished && !isHabit)
        return false;
    for (std::size_t i = record.cells.size(); i < layout.columns.size(); ++i) {
        const ColumnRole role = layout.columns[i].role;
        const bool isEssential = role == ColumnRole::Recipient || role == ColumnRole::Amount;
        if (isEssential || (survey.filled[i] > 0 && role != ColumnRole::Note))
            return false;
    }
    return true;
}

Reason checkTextRow(const ListRow& record, const Layout& layout, const Survey& survey, char separator) {
    if (std::ranges::any_of(record.cells, [&](const std::string& cell) { return swallowsRows(cell, separator); }))
        return codes::cellSwallowsRows();
    const std::size_t width = layout.columns.size();
    if (record.cells.size() == 1 && width > 1 && !resemblesAddress(record.cell(0)))
        return codes::lineHoldsOnly(quoteCell(record.cell(0)));
    if (record.cells.size() < width && !mayEndEarly(record, layout, survey))
        return codes::rowCutShort(record.cells.size(), width);
    for (std::size_t i = width; i < record.cells.size(); ++i) {
        if (!record.cell(i).empty() || (separator == ',' && mayBeSplitAmount(record, layout)))
            return codes::rowTooWide(record.cells.size(), width);
    }
    return {};
}

} // namespace

Reason checkRowShape(const ListRow& record, const Layout& layout, const Survey& survey, std::optional<char> separator) {
    if (!record.damage.isEmpty())
        return record.damage;
    if (record.look != RowLook::Plain)
        return record.look == RowLook::Hidden ? codes::rowHidden() : codes::rowStruckOut();
    if (separator)
        return checkTextRow(record, layout, survey, *separator);
    for (std::size_t i = layout.columns.size(); i < record.cells.size(); ++i) {
        if (!record.cell(i).empty())
            return codes::unheadedDetail(quoteCell(record.cell(i)));
    }
    return {};
}

} // namespace landfall
