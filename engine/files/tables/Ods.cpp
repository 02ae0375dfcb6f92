#include "engine/domain/codes/FileCodes.h"
#include "engine/files/Cell.h"
#include "engine/files/TextFile.h"
#include "engine/files/tables/Worksheet.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace landfall {
namespace {

/// A count such as number-rows-repeated, which is 1 when it is absent.
std::int64_t timesIn(const XmlPart& xml, QStringView attribute) {
    return std::max(xml.attribute(attribute).toInt(), 1);
}

bool isCollapsed(const XmlPart& xml) {
    const QStringView visibility = xml.attribute(u"visibility");
    return !visibility.isEmpty() && visibility != u"visible";
}

void appendParagraph(XmlPart& xml, QString& text) {
    const int paragraph = xml.depth();
    while (xml.nextPieceInside(paragraph)) {
        if (xml.is(u"s"))
            text += QString(std::min<std::int64_t>(timesIn(xml, u"c"), maxLineBytes), u' ');
        else if (xml.is(u"tab"))
            text += u'\t';
        else if (xml.is(u"line-break"))
            text += u'\n';
        else if (xml.is(u"annotation"))
            xml.skip();
        else
            text += xml.piece();
        xml.checkLength(text);
    }
}

/// Nothing if the cell shows no text at all. A comment on the cell is not its text.
std::optional<QString> readShownText(XmlPart& xml) {
    const int cell = xml.depth();
    std::optional<QString> text;
    while (xml.nextInside(cell)) {
        if (!xml.is(u"p")) {
            xml.skip();
            continue;
        }
        text = text ? *text + u'\n' : QString();
        appendParagraph(xml, *text);
    }
    return text;
}

/// The stored value is the number. What is shown may be rounded, but it has the unit and any leading zeros.
SheetCell shownNumberCell(const QString& value, const QString& shown, const QString& currency) {
    static const QRegularExpression number(QStringLiteral(R"(\d[eE][-+]?\d+|[-−+\d.,'’/()#\h])"));
    static const QRegularExpression padded(QStringLiteral(R"(^0\d+$)"));
    const QString unit = currency.isEmpty() ? QString(shown).remove(number) : currency;
    SheetCell cell = numberCell(value, unit);
    if (shown.contains(padded) && shown.toDouble() == value.toDouble())
        cell.text = shown.toStdString();
    return cell;
}

SheetCell readOdsCell(XmlPart& xml) {
    const QString type = xml.attribute(u"value-type").toString();
    const QString value = xml.attribute(u"value").toString();
    const QString date = xml.attribute(u"date-value").toString();
    const QString currency = xml.attribute(u"currency").toString();
    const bool isTrue = xml.flag(u"boolean-value");
    const bool isFormula = !xml.attribute(u"formula").isEmpty();
    const std::optional<QString> shown = readShownText(xml);
    if (type == u"float" || type == u"currency")
        return shownNumberCell(value, shown.value_or(QString()), currency);
    if (type == u"percentage")
        return numberCell(value, QStringLiteral("%"));
    if (type == u"date")
        return {date.toStdString()};
    if (type == u"boolean")
        return {isTrue ? "TRUE" : "FALSE"};
    if (isFormula && !shown && type.isEmpty())
        return {.kind = ListCellKind::Uncomputed};
    return {shown.value_or(QString()).toStdString()};
}

class OdsReader {
public:
    OdsReader(Archive& archive, CellBudget& budget) : m_xml(archive, "content.xml"), m_budget(budget) {}

    std::vector<Worksheet> read(const SheetFilter& isWanted) {
        std::vector<Worksheet> sheets;
        while (m_xml.nextInside(0)) {
            if (m_xml.is(u"style"))
                readStyle();
            if (!m_xml.is(u"table"))
                continue;
            m_budget.spend(m_xml.attribute(u"name").size());
            const bool hidden = m_hiddenStyles.contains(m_xml.attribute(u"style-name").toString());
            sheets.push_back({m_xml.attribute(u"name").toString(), sheets.size() + 1, hidden});
            if (isWanted(sheets.back()))
                sheets.back().table = readSheet();
            else
                m_xml.skip();
        }
        return sheets;
    }

private:
    struct PlacedCell {
        std::size_t column = 0;
        SheetCell content;
        std::int64_t rowsSpanned = 1;
        bool struckOut = false;
    };

    void readStyle() {
        const QString name = m_xml.attribute(u"name").toString();
        m_budget.spend(name.size());
        const int style = m_xml.depth();
        while (m_xml.nextInside(style)) {
            const QStringView line = m_xml.attribute(u"text-line-through-style");
            if (!line.isEmpty() && line != u"none")
                m_struckStyles.insert(name);
            if (m_xml.is(u"table-properties") && m_xml.attribute(u"display") == u"false")
                m_hiddenStyles.insert(name);
        }
    }

    std::unique_ptr<StoredTable> readSheet() {
        auto table = std::make_unique<StoredTable>(m_budget);
        const int sheet = m_xml.depth();
        std::int64_t line = 1;
        std::size_t column = 0;
        m_struckColumns.reset();
        while (m_xml.nextInside(sheet)) {
            if (m_xml.is(u"shapes")) {
                m_xml.skip();
            } else if (m_xml.is(u"table-row")) {
                line += readRows(line, *table);
            } else if (m_xml.is(u"table-column")) {
                const bool struckOut = m_struckStyles.contains(m_xml.attribute(u"default-cell-style-name").toString());
                const std::size_t end =
                    std::min<std::size_t>(column + timesIn(m_xml, u"number-columns-repeated"), maxColumns);
                for (; column < end; ++column) {
                    table->hiddenColumns[column] = isCollapsed(m_xml);
                    m_struckColumns[column] = struckOut;
                }
            }
        }
        return table;
    }

    /// One element stands for any number of equal rows. Gives that number.
    std::int64_t readRows(std::int64_t firstLine, StoredTable& table) {
        const std::int64_t rows = timesIn(m_xml, u"number-rows-repeated");
        const RowLook look = isCollapsed(m_xml) ? RowLook::Hidden : RowLook::Plain;
        const std::vector<PlacedCell> cells = readCells();
        if (cells.empty())
            return rows;
        if (rows * std::ssize(cells) > maxStoredCells)
            refuseFile(m_budget.fileName(), codes::tooManyCells());
        for (std::int64_t line = firstLine; line < firstLine + rows; ++line) {
            table.beginRow(line, look);
            for (const PlacedCell& cell : cells) {
                table.addCell(cell.column, cell.content.text, cell.content.kind);
                table.mergeDown(cell.column, line, line + cell.rowsSpanned - 1);
                if (cell.struckOut)
                    table.strikeOutRow();
            }
        }
        return rows;
    }

    std::vector<PlacedCell> readCells() {
        std::vector<PlacedCell> cells;
        const int row = m_xml.depth();
        std::size_t column = 0;
        while (m_xml.nextInside(row)) {
            const std::size_t end = column + timesIn(m_xml, u"number-columns-repeated");
            const QString style = m_xml.attribute(u"style-name").toString();
            const std::int64_t rowsSpanned = timesIn(m_xml, u"number-rows-spanned");
            const bool isCovered = m_xml.is(u"covered-table-cell");
            const SheetCell content = readOdsCell(m_xml);
            const bool isFilled = !isCovered && (!trimCell(content.text).empty() || content.kind != ListCellKind::Text);
            if (isFilled && end > maxColumns)
                refuseFile(m_budget.fileName(), codes::tooManyColumns());
            for (; isFilled && column < end; ++column) {
                const bool struckOut = style.isEmpty() ? m_struckColumns.test(column) : m_struckStyles.contains(style);
                cells.push_back({column, content, rowsSpanned, struckOut});
            }
            column = end;
        }
        return cells;
    }

    XmlPart m_xml;
    CellBudget& m_budget;
    QSet<QString> m_hiddenStyles;
    QSet<QString> m_struckStyles;
    std::bitset<maxColumns> m_struckColumns;
};

} // namespace

std::vector<Worksheet> readOdsSheets(Archive& archive, CellBudget& budget, const SheetFilter& isWanted) {
    if (archive.count("content.xml", "</table:table-cell>") > maxStoredCells)
        refuseFile(archive.fileName(), codes::tooManyCells());
    return OdsReader(archive, budget).read(isWanted);
}

} // namespace landfall
