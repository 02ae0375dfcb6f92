#pragma once

#include "engine/files/tables/Worksheet.h"

namespace landfall {

/// What a cell's style says about its meaning.
struct XlsxStyle {
    bool isDate = false; ///< Or a time.
    bool struckOut = false;
    QString unit;              ///< Shown beside the number: a currency sign, a percent sign or a word.
    std::size_t minDigits = 0; ///< A format such as 00000 shows 7 as 00007.
};

/// In the order by which cells refer to them.
std::vector<XlsxStyle> readXlsxStyles(Archive& archive, const QString& part, CellBudget& budget);

} // namespace landfall
