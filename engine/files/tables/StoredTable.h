#pragma once

#include "engine/files/tables/ListTable.h"

#include <deque>
#include <map>

namespace landfall {

constexpr std::int64_t maxStoredCells = 5'000'000;

/// What one file may still spend, over all its sheets. A few bytes of a workbook can stand for any number of cells.
class CellBudget {
public:
    explicit CellBudget(QString fileName) : m_fileName(std::move(fileName)) {}

    /// Counts one cell. Throws Refusal past a limit.
    void spend(std::size_t textBytes);
    [[nodiscard]] const QString& fileName() const { return m_fileName; }

private:
    QString m_fileName;
    std::int64_t m_cells = 0;
    std::int64_t m_bytes = 0;
};

/// A table in memory, for the formats that are too slow to parse twice. It keeps only the filled cells.
class StoredTable : public ListTable {
public:
    /// The budget has to last only while rows are added.
    explicit StoredTable(CellBudget& budget) : m_budget(&budget) {}

    /// Lines must grow. A row that gets no cell costs nothing.
    void beginRow(std::int64_t line, RowLook look = RowLook::Plain);
    void addCell(std::size_t column, std::string_view text, ListCellKind kind);
    void strikeOutRow();
    void damageRow(const Reason& why);
    /// The cell of this column in `firstLine` reaches down to `lastLine`.
    void mergeDown(std::size_t column, std::int64_t firstLine, std::int64_t lastLine);
    /// Gives every row this cell.
    void shareCell(std::size_t column, std::string_view text, ListCellKind kind);
    /// Numbers the rows from 1, in place of their lines.
    void renumber();

    [[nodiscard]] std::size_t rowCount() const { return m_rows.size(); }

    void rewind(std::int32_t firstLine) override;
    const ListRow* next() override;

private:
    struct Cell {
        std::uint32_t offset = 0;
        std::uint32_t size = 0;
        std::uint16_t column = 0;
        ListCellKind kind = ListCellKind::Text;
    };
    struct Row {
        std::int32_t line = 0;
        std::uint32_t firstCell = 0;
        RowLook look = RowLook::Plain;
    };
    struct Merge {
        std::size_t column = 0;
        std::int64_t lastLine = 0;
    };

    Cell store(std::size_t column, std::string_view text, ListCellKind kind);
    Row& currentRow();
    void place(const Cell& cell);
    void placeMerges();

    CellBudget* m_budget;
    std::string m_text;
    std::deque<Cell> m_cells;
    std::deque<Row> m_rows;
    std::vector<Cell> m_sharedCells;
    std::map<std::size_t, Reason> m_damage;      ///< By the row's index.
    std::multimap<std::int64_t, Merge> m_merges; ///< By their first line.
    std::optional<Row> m_begun;                  ///< A row that has no cell yet.

    std::size_t m_nextRow = 0;
    std::multimap<std::int64_t, Merge>::const_iterator m_nextMerge;
    std::map<std::size_t, std::int64_t> m_mergedUntil; ///< By column.
    ListRow m_record;
};

} // namespace landfall
