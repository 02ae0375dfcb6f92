#include "engine/files/tables/Worksheet.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace landfall {

SheetCell numberCell(QStringView stored, const QString& unit) {
    constexpr std::ptrdiff_t digitsOfADouble = 15;
    constexpr std::size_t longestDouble = 400;
    bool isNumber = false;
    const double value = stored.toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value))
        return {stored.toString().toStdString()};
    std::array<char, longestDouble> buffer{};
    char* end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, std::chars_format::fixed).ptr;
    // Zeros before the decimal mark count, since a spreadsheet turns the 16th digit and those after it into zeros.
    char* first = std::find_if(buffer.data(), end, [](char each) { return each >= '1' && each <= '9'; });
    const std::ptrdiff_t digits = std::count_if(first, end, [](char each) { return each != '.'; });
    SheetCell cell{std::string(buffer.data(), end),
                   digits > digitsOfADouble ? ListCellKind::InexactNumber : ListCellKind::Number};
    if (!unit.isEmpty())
        cell.text += ' ' + unit.toStdString();
    return cell;
}

} // namespace landfall
