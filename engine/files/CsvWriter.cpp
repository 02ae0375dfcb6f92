#include "engine/files/CsvWriter.h"

#include "engine/core/Error.h"
#include "engine/domain/codes/FileCodes.h"
#include "engine/files/Cell.h"

#include <csv.h>

namespace landfall {

CsvWriter& CsvWriter::text(const QString& text) {
    const std::string utf8 = text.toStdString();
    addCell(needsFormulaGuard(utf8) ? '\'' + utf8 : utf8);
    return *this;
}

CsvWriter& CsvWriter::number(std::string_view digits) {
    addCell(digits);
    return *this;
}

CsvWriter& CsvWriter::number(std::int64_t value) {
    return number(std::to_string(value));
}

void CsvWriter::addCell(std::string_view text) {
    if (m_cells > 0)
        m_row += m_separator;
    ++m_cells;
    // Some spreadsheets split at semicolons and tabs too.
    if (text.find_first_of(",;\t\"\r\n") == std::string_view::npos && trimCell(text).size() == text.size()) {
        m_row += text;
        return;
    }
    std::string cell(2 * text.size() + 2, '\0');
    cell.resize(csv_write(cell.data(), cell.size(), text.data(), text.size()));
    m_row += cell;
}

void CsvWriter::endRow() {
    m_row += "\r\n";
    if (m_device.write(m_row.data(), std::ssize(m_row)) != std::ssize(m_row))
        throw Fault(codes::exportNotWritten(m_device.errorString()));
    m_row.clear();
    m_cells = 0;
}

void CsvWriter::textRow(const QStringList& cells) {
    for (const QString& cell : cells)
        text(cell);
    endRow();
}

} // namespace landfall
