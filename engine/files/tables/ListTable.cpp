#include "engine/files/tables/ListTable.h"

#include "engine/files/Cell.h"

#include <algorithm>

namespace landfall {

std::string_view ListRow::cell(std::size_t index) const {
    return index < cells.size() ? trimCell(cells[index]) : std::string_view();
}

ListCellKind ListRow::kind(std::size_t index) const {
    return index < kinds.size() ? kinds[index] : ListCellKind::Text;
}

bool ListRow::isNumber(std::size_t index) const {
    return kind(index) == ListCellKind::Number || kind(index) == ListCellKind::InexactNumber;
}

std::size_t ListRow::filledCells() const {
    return std::ranges::count_if(cells, [](const std::string& each) { return !trimCell(each).empty(); });
}

} // namespace landfall
