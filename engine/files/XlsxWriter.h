#pragma once

#include <QStringList>
#include <QTemporaryFile>
#include <QXmlStreamWriter>

#include <cstdint>

namespace landfall {

/// Writes a workbook of one sheet, a row at a time. Every cell is text, so a spreadsheet neither rounds an amount nor
/// runs a formula. Its calls throw Fault if the disk is full.
class XlsxWriter {
public:
    explicit XlsxWriter(const QStringList& headings);

    /// Refuses more rows than a spreadsheet can open.
    void addRow(const QStringList& cells);
    /// The caller flushes or commits the device.
    void finish(QIODevice& device);

private:
    QTemporaryFile m_sheet;
    QXmlStreamWriter m_xml{&m_sheet};
    std::int64_t m_rows = 0;
};

} // namespace landfall
