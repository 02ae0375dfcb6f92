#pragma once

#include <QIODevice>
#include <QStringList>

#include <string_view>

namespace landfall {

/// Writes RFC 4180 in UTF-8, a row at a time.
class CsvWriter {
public:
    explicit CsvWriter(QIODevice& device, char separator = ',') : m_device(device), m_separator(separator) {}

    /// Text that a spreadsheet would run as a formula gets an apostrophe first. The payout reader takes it off.
    CsvWriter& text(const QString& text);
    /// A number of our own making, as it is.
    CsvWriter& number(std::string_view digits);
    CsvWriter& number(std::int64_t value);
    /// Throws Fault if the device does not take the row. The caller flushes or commits the device.
    void endRow();

    void textRow(const QStringList& cells);

private:
    void addCell(std::string_view text);

    QIODevice& m_device;
    char m_separator;
    std::string m_row;
    std::size_t m_cells = 0;
};

} // namespace landfall
