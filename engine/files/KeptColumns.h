#pragma once

#include "engine/domain/Particulars.h"
#include "engine/files/CellsByLine.h"

#include <QStringList>

namespace landfall {

struct Column;
struct ListRow;

/// The columns of a file that are no part of its payments, such as names and notes.
class KeptColumns {
public:
    KeptColumns() = default;
    explicit KeptColumns(const std::vector<Column>& columns);

    /// False if it left out a cell that may be a secret.
    [[nodiscard]] bool add(const ListRow& record);

    [[nodiscard]] Particulars at(std::int64_t line) const;
    [[nodiscard]] bool hasNames() const;
    [[nodiscard]] QStringList headings() const;

private:
    struct Kept {
        std::size_t index = 0;
        QString heading;
        bool isName = false;
        bool isEmail = false;
    };

    std::vector<Kept> m_columns;
    CellsByLine m_cells;
};

} // namespace landfall
