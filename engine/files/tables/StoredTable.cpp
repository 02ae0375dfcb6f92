#include "engine/files/tables/StoredTable.h"

#include "engine/core/Error.h"
#include "engine/domain/codes/FileCodes.h"
#include "engine/files/Cell.h"
#include "engine/files/TextFile.h"

#include <algorithm>

namespace landfall {

void CellBudget::spend(std::size_t textBytes) {
    ++m_cells;
    m_bytes += static_cast<std::int64_t>(textBytes);
    if (textBytes > maxLineBytes)
        refuseFile(m_fileName, codes::cellTooLong());
    if (m_cells > maxStoredCells)
        refuseFile(m_fileName, codes::tooManyCells());
    if (m_bytes > maxFileBytes)
        refuseFile(m_fileName, codes::unpacksTooLarge());
}

void StoredTable::beginRow(std::int64_t line, RowLook look) {
    if (line > maxFileLines)
        refuseFile(m_budget->fileName(), codes::tooManyLines());
    m_begun = Row{static_cast<std::int32_t>(line), static_cast<std::uint32_t>(m_cells.size()), look};
}

StoredTable::Row& StoredTable::currentRow() {
    if (m_begun) {
        m_rows.push_back(*m_begun);
        m_begun.reset();
        checkRowLimit(m_budget->fileName(), std::ssize(m_rows));
    }
    require(!m_rows.empty(), "a cell was added before its row");
    return m_rows.back();
}

StoredTable::Cell StoredTable::store(std::size_t column, std::string_view text, ListCellKind kind) {
    if (column >= maxColumns)
        refuseFile(m_budget->fileName(), codes::tooManyColumns());
    m_budget->spend(text.size());
    const Cell cell{static_cast<std::uint32_t>(m_text.size()), static_cast<std::uint32_t>(text.size()),
                    static_cast<std::uint16_t>(column), kind};
    m_text += text;
    return cell;
}

void StoredTable::addCell(std::size_t column, std::string_view text, ListCellKind kind) {
    if (kind == ListCellKind::Text && trimCell(text).empty())
        return;
    currentRow();
    m_cells.push_back(store(column, text, kind));
}

void StoredTable::strikeOutRow() {
    Row& row = currentRow();
    row.look = std::max(row.look, RowLook::StruckOut);
}

void StoredTable::damageRow(const Reason& why) {
    currentRow();
    m_damage.emplace(m_rows.size() - 1, why);
}

void StoredTable::mergeDown(std::size_t column, std::int64_t firstLine, std::int64_t lastLine) {
    if (lastLine <= firstLine || column >= maxColumns)
        return;
    m_budget->spend(0);
    m_merges.emplace(firstLine, Merge{column, lastLine});
}

void StoredTable::shareCell(std::size_t column, std::string_view text, ListCellKind kind) {
    m_sharedCells.push_back(store(column, text, kind));
}

void StoredTable::renumber() {
    for (std::size_t i = 0; i < m_rows.size(); ++i)
        m_rows[i].line = static_cast<std::int32_t>(i + 1);
}

void StoredTable::rewind(std::int32_t firstLine) {
    m_nextRow = std::ranges::lower_bound(m_rows, firstLine, {}, &Row::line) - m_rows.begin();
    m_nextMerge = m_merges.begin();
    m_mergedUntil.clear();
}

void StoredTable::place(const Cell& cell) {
    if (cell.column >= m_record.cells.size()) {
        m_record.cells.resize(cell.column + 1);
        m_record.kinds.resize(cell.column + 1);
    }
    m_record.cells[cell.column].assign(m_text, cell.offset, cell.size);
    m_record.kinds[cell.column] = cell.kind;
}

void StoredTable::placeMerges() {
    for (; m_nextMerge != m_merges.end() && m_nextMerge->first < m_record.line; ++m_nextMerge)
        m_mergedUntil[m_nextMerge->second.column] = m_nextMerge->second.lastLine;
    std::erase_if(m_mergedUntil, [&](const auto& merge) { return merge.second < m_record.line; });
    for (const auto& [column, lastLine] : m_mergedUntil)
        place({.column = static_cast<std::uint16_t>(column), .kind = ListCellKind::Merged});
}

const ListRow* StoredTable::next() {
    if (m_nextRow == m_rows.size())
        return nullptr;
    const Row& row = m_rows[m_nextRow];
    const auto damage = m_damage.find(m_nextRow);
    ++m_nextRow;
    m_record.line = row.line;
    m_record.look = row.look;
    m_record.damage = damage == m_damage.end() ? Reason() : damage->second;
    m_record.cells.clear();
    m_record.kinds.clear();
    const std::size_t end = m_nextRow < m_rows.size() ? m_rows[m_nextRow].firstCell : m_cells.size();
    for (std::size_t i = row.firstCell; i < end; ++i)
        place(m_cells[i]);
    for (const Cell& cell : m_sharedCells)
        place(cell);
    placeMerges();
    return &m_record;
}

} // namespace landfall
