#pragma once

#include "engine/files/CellsByLine.h"

#include <QString>

class QIODevice;

namespace landfall {

struct Layout;
struct ListRow;

/// A file's own cells, from which the rows that are left out can be written as a list of their own.
class SourceRows {
public:
    SourceRows() = default;
    /// With commas between the cells, 1.250 is read as a fraction. Without `useCommas` it will not be.
    SourceRows(const Layout& layout, bool useCommas);

    void add(const ListRow& record);

    struct LeftOut {
        std::int64_t line = 0;
        QString why;
    };
    /// Writes the titles, the headings and these rows as CSV. A last column, `left_out`, says why, and keeps each row
    /// from being paid until someone has cleared it. Throws Fault.
    void write(QIODevice& device, const std::vector<LeftOut>& rows) const;

private:
    char m_separator = ',';
    std::vector<QString> m_titles;
    std::vector<QString> m_headings;
    CellsByLine m_cells;
};

} // namespace landfall
