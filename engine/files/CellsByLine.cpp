#include "engine/files/CellsByLine.h"

#include <algorithm>

namespace landfall {
namespace {

constexpr char endOfCell = '\xff';

} // namespace

void CellsByLine::add(std::int32_t line, const std::vector<std::string_view>& cells) {
    m_rows.push_back({line, m_text.size()});
    for (const std::string_view cell : cells)
        m_text.append(cell).push_back(endOfCell);
}

std::vector<std::string_view> CellsByLine::at(std::int64_t line) const {
    const auto row = std::ranges::lower_bound(m_rows, line, {}, &Row::line);
    if (row == m_rows.end() || row->line != line)
        return {};
    const std::size_t end = row + 1 == m_rows.end() ? m_text.size() : (row + 1)->offset;
    std::vector<std::string_view> cells;
    for (std::size_t start = row->offset; start < end; start += cells.back().size() + 1)
        cells.push_back(std::string_view(m_text).substr(start, m_text.find(endOfCell, start) - start));
    return cells;
}

} // namespace landfall
