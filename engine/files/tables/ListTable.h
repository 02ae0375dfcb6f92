#pragma once

#include "engine/files/Problem.h"

#include <bitset>
#include <optional>
#include <string>

namespace landfall {

constexpr std::size_t maxColumns = 1000;

enum class ListCellKind : std::uint8_t {
    Text,
    Number,        ///< Its decimal mark is a dot, and it has no thousands marks. A unit may follow it.
    InexactNumber, ///< The same, with more digits than a spreadsheet keeps.
    Uncomputed,    ///< A formula that was saved without its result.
    Merged,        ///< Covered by a cell of a row above.
};

enum class RowLook : std::uint8_t { Plain, StruckOut, Hidden };

/// One row of a file of any format.
struct ListRow {
    std::int32_t line = 0; ///< Where it starts: a quoted cell may span lines.
    std::vector<std::string> cells;
    std::vector<ListCellKind> kinds; ///< Empty if all are text.
    Reason damage;                   ///< Why it cannot be told apart into cells.
    RowLook look = RowLook::Plain;
    bool unfinished = false; ///< The file ends in it, with no line end.

    /// Trimmed, and empty past the last one.
    [[nodiscard]] std::string_view cell(std::size_t index) const;
    [[nodiscard]] ListCellKind kind(std::size_t index) const;
    [[nodiscard]] bool isNumber(std::size_t index) const;
    [[nodiscard]] std::size_t filledCells() const;
};

/// A list as rows of cells, whether it was saved as text, as JSON or in a workbook. It can be read more than once.
class ListTable {
public:
    ListTable() = default;
    Q_DISABLE_COPY_MOVE(ListTable)
    virtual ~ListTable() = default;

    /// The next record will be the first that starts on this line or after it.
    virtual void rewind(std::int32_t firstLine) = 0;
    /// Passes over empty rows. Null at the end, and good until the next call.
    virtual const ListRow* next() = 0;

    /// Of text. In other formats a cell cannot slip into another column, and a row may end early.
    std::optional<char> separator;
    /// Whether 1.250 is a fraction when nothing in the file speaks against it.
    bool dotIsUsual = false;
    /// Where the format keeps them apart from the rows, as JSON does.
    std::optional<ListRow> headings;
    /// What the list is called in its file, such as the name of its sheet.
    std::string caption;
    std::bitset<maxColumns> hiddenColumns;
    std::vector<Problem> notes;
};

} // namespace landfall
