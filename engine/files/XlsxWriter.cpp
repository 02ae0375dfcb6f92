#include "engine/files/XlsxWriter.h"

#include "engine/core/Error.h"
#include "engine/domain/codes/StatementCodes.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <zip.h>

#include <array>
#include <memory>
#include <string_view>

namespace landfall {
namespace {

constexpr std::int64_t mostRowsOfASheet = 1'048'576;

struct FixedPart {
    const char* name;
    std::string_view xml;
};

constexpr std::array<FixedPart, 4> fixedParts{{
    {"[Content_Types].xml",
     R"(<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">)"
     R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
     R"(<Override PartName="/xl/workbook.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"/>)"
     R"(<Override PartName="/xl/worksheets/sheet1.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml"/>)"
     R"(</Types>)"},
    {"_rels/.rels",
     R"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">)"
     R"(<Relationship Id="rId1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument" Target="xl/workbook.xml"/>)"
     R"(</Relationships>)"},
    {"xl/workbook.xml", R"(<workbook xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" )"
                        R"(xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">)"
                        R"(<sheets><sheet name="Landfall" sheetId="1" r:id="rId1"/></sheets></workbook>)"},
    {"xl/_rels/workbook.xml.rels",
     R"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">)"
     R"(<Relationship Id="rId1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet" Target="worksheets/sheet1.xml"/>)"
     R"(</Relationships>)"},
}};

void requireWritten(bool worked) {
    if (!worked)
        throw Fault(codes::workbookUnwritable());
}

/// "A" for 0, and "AA" for 26.
QString lettersOfColumn(qsizetype index) {
    constexpr qsizetype alphabet = 26;
    QString letters;
    for (qsizetype left = index; left >= 0; left = left / alphabet - 1)
        letters.prepend(QChar(static_cast<char16_t>(u'A' + left % alphabet)));
    return letters;
}

/// XML cannot hold most control characters, and a spreadsheet reads "_x0041_" as an escape.
QString fitForACell(QString text) {
    static const QRegularExpression control(QStringLiteral(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])"));
    static const QRegularExpression escape(QStringLiteral("_(?=x[0-9A-Fa-f]{4}_)"));
    return text.replace(control, " ").replace(escape, "_x005F_");
}

void zipWorkbook(const QString& sheetPath, const QString& zipPath) {
    std::unique_ptr<zip_t, void (*)(zip_t*)> archive(
        zip_open(QFile::encodeName(zipPath).constData(), ZIP_CREATE, nullptr), zip_discard);
    requireWritten(archive != nullptr);
    const auto add = [&](const char* name, zip_source_t* source) {
        const bool added = source != nullptr && zip_file_add(archive.get(), name, source, 0) >= 0;
        if (!added)
            zip_source_free(source);
        requireWritten(added);
    };
    for (const FixedPart& part : fixedParts)
        add(part.name, zip_source_buffer(archive.get(), part.xml.data(), part.xml.size(), 0));
    add("xl/worksheets/sheet1.xml", zip_source_file(archive.get(), QFile::encodeName(sheetPath).constData(), 0, -1));
    // Closing frees the archive only if it succeeds.
    zip_t* closing = archive.release();
    const bool closed = zip_close(closing) == 0;
    if (!closed)
        zip_discard(closing);
    requireWritten(closed);
}

} // namespace

XlsxWriter::XlsxWriter(const QStringList& headings) {
    requireWritten(m_sheet.open());
    m_xml.writeStartDocument();
    m_xml.writeStartElement("worksheet");
    m_xml.writeDefaultNamespace("http://schemas.openxmlformats.org/spreadsheetml/2006/main");
    m_xml.writeStartElement("sheetFormatPr");
    m_xml.writeAttribute("defaultColWidth", "20");
    m_xml.writeAttribute("defaultRowHeight", "15");
    m_xml.writeEndElement();
    m_xml.writeStartElement("sheetData");
    addRow(headings);
}

void XlsxWriter::addRow(const QStringList& cells) {
    if (m_rows == mostRowsOfASheet)
        throw Refusal(codes::tooManyRowsForASheet());
    const QString row = QString::number(++m_rows);
    m_xml.writeStartElement("row");
    m_xml.writeAttribute("r", row);
    for (qsizetype column = 0; column < cells.size(); ++column) {
        if (cells[column].isEmpty())
            continue;
        m_xml.writeStartElement("c");
        m_xml.writeAttribute("r", lettersOfColumn(column) + row);
        m_xml.writeAttribute("t", "inlineStr");
        m_xml.writeStartElement("is");
        m_xml.writeTextElement("t", fitForACell(cells[column]));
        m_xml.writeEndElement();
        m_xml.writeEndElement();
    }
    m_xml.writeEndElement();
}

void XlsxWriter::finish(QIODevice& device) {
    m_xml.writeEndDocument();
    const QTemporaryDir folder;
    requireWritten(!m_xml.hasError() && m_sheet.flush() && folder.isValid());
    QFile workbook(folder.filePath("workbook.xlsx"));
    zipWorkbook(m_sheet.fileName(), workbook.fileName());
    requireWritten(workbook.open(QIODevice::ReadOnly));
    constexpr qint64 pieceSize = 65'536;
    while (!workbook.atEnd()) {
        const QByteArray piece = workbook.read(pieceSize);
        requireWritten(!piece.isEmpty() && device.write(piece) == piece.size());
    }
}

} // namespace landfall
