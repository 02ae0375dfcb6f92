#include "engine/domain/codes/FileCodes.h"
#include "engine/files/tables/XlsxStyles.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QTimeZone>

#include <cmath>

namespace landfall {
namespace {

/// "B7" is column 1 of line 7.
struct CellPlace {
    explicit CellPlace(QStringView name) {
        constexpr qsizetype longestColumnName = 3;
        constexpr std::size_t letters = 26;
        qsizetype at = 0;
        std::size_t number = 0;
        for (; at < std::min(name.size(), longestColumnName) && name[at] >= u'A' && name[at] <= u'Z'; ++at)
            number = number * letters + (name[at].unicode() - u'A' + 1);
        column = number == 0 ? 0 : number - 1;
        line = name.mid(at).toInt();
    }

    std::size_t column = 0;
    std::int64_t line = 0;
};

/// The text of a shared or an inline string, without its reading aids.
std::string readRichText(XmlPart& xml) {
    static const QRegularExpression escape(QStringLiteral("_x([0-9A-Fa-f]{4})_"));
    const int start = xml.depth();
    QString text;
    while (xml.nextInside(start)) {
        if (xml.is(u"rPh"))
            xml.skip();
        else if (xml.is(u"t"))
            text += xml.text();
        xml.checkLength(text);
    }
    for (qsizetype at = text.indexOf(u"_x"); at >= 0; at = text.indexOf(u"_x", at + 1)) {
        const auto match = escape.match(text.mid(at, 7));
        const char16_t character = match.captured(1).toUShort(nullptr, 16);
        if (character != 0)
            text.replace(at, match.capturedLength(), QChar(character));
    }
    return text.toStdString();
}

class XlsxReader {
public:
    XlsxReader(Archive& archive, CellBudget& budget) : m_archive(archive), m_budget(budget) {}

    std::vector<Worksheet> read(const SheetFilter& isWanted) {
        readRelations();
        std::vector<Worksheet> sheets;
        QStringList parts;
        XmlPart xml(m_archive, "xl/workbook.xml");
        while (xml.nextInside(0)) {
            if (xml.is(u"workbookPr") && xml.flag(u"date1904"))
                m_firstDay = QDate(1904, 1, 1);
            if (xml.is(u"calcPr"))
                m_resultsAreStale = xml.flag(u"fullCalcOnLoad");
            if (!xml.is(u"sheet"))
                continue;
            m_budget.spend(xml.attribute(u"name").size());
            const bool hidden = xml.attribute(u"state").endsWith(u"hidden", Qt::CaseInsensitive);
            sheets.push_back({xml.attribute(u"name").toString(), sheets.size() + 1, hidden});
            parts << m_partsById.value(xml.attribute(u"id").toString());
        }
        std::int64_t cells = 0;
        for (const Worksheet& sheet : sheets) {
            if (isWanted(sheet))
                cells += m_archive.count(parts.at(static_cast<qsizetype>(sheet.number) - 1), "</c>");
            if (cells > maxStoredCells)
                refuseFile(m_archive.fileName(), codes::tooManyCells());
        }
        readSharedParts();
        for (Worksheet& sheet : sheets) {
            if (isWanted(sheet))
                sheet.table = readSheet(parts.at(static_cast<qsizetype>(sheet.number) - 1));
        }
        return sheets;
    }

private:
    void readRelations() {
        XmlPart xml(m_archive, "xl/_rels/workbook.xml.rels");
        while (xml.nextInside(0)) {
            const QString target = xml.attribute(u"Target").toString();
            const QString part = target.startsWith(u'/') ? target.mid(1) : QDir::cleanPath("xl/" + target);
            m_budget.spend(target.size());
            m_partsById.insert(xml.attribute(u"Id").toString(), part);
            if (xml.attribute(u"Type").endsWith(u"/sharedStrings"))
                m_stringsPart = part;
            if (xml.attribute(u"Type").endsWith(u"/styles"))
                m_stylesPart = part;
        }
    }

    void readSharedParts() {
        // These have a budget of their own, so that a string does not count once here and again in its cell.
        CellBudget budget(m_archive.fileName());
        if (!m_stylesPart.isEmpty())
            m_styles = readXlsxStyles(m_archive, m_stylesPart, budget);
        if (m_stringsPart.isEmpty())
            return;
        XmlPart xml(m_archive, m_stringsPart);
        while (xml.nextInside(0)) {
            if (!xml.is(u"si"))
                continue;
            m_strings.push_back(readRichText(xml));
            budget.spend(m_strings.back().size());
        }
    }

    std::unique_ptr<StoredTable> readSheet(const QString& part) {
        auto table = std::make_unique<StoredTable>(m_budget);
        XmlPart xml(m_archive, part);
        std::int64_t line = 0;
        while (xml.nextInside(0)) {
            if (xml.is(u"row")) {
                const std::int64_t stated = xml.attribute(u"r").isEmpty() ? line + 1 : xml.attribute(u"r").toInt();
                if (stated <= line)
                    xml.refuseAsDamaged();
                line = stated;
                readRow(xml, line, *table);
            } else if (xml.is(u"mergeCell")) {
                const QString range = xml.attribute(u"ref").toString();
                const CellPlace first(range.section(u':', 0, 0));
                table->mergeDown(first.column, first.line, CellPlace(range.section(u':', 1)).line);
            } else if (xml.is(u"col") && xml.flag(u"hidden")) {
                const std::size_t last = std::min<std::size_t>(xml.attribute(u"max").toUInt(), maxColumns);
                for (std::size_t number = std::max(xml.attribute(u"min").toUInt(), 1U); number <= last; ++number)
                    table->hiddenColumns.set(number - 1);
            }
        }
        return table;
    }

    void readRow(XmlPart& xml, std::int64_t line, StoredTable& table) {
        const QStringView height = xml.attribute(u"ht");
        const bool hidden = xml.flag(u"hidden") || (!height.isEmpty() && height.toDouble() < 1);
        table.beginRow(line, hidden ? RowLook::Hidden : RowLook::Plain);
        const int row = xml.depth();
        std::size_t nextColumn = 0;
        while (xml.nextInside(row)) {
            if (!xml.is(u"c"))
                continue;
            const std::size_t column =
                xml.attribute(u"r").isEmpty() ? nextColumn : CellPlace(xml.attribute(u"r")).column;
            if (column < nextColumn)
                xml.refuseAsDamaged();
            nextColumn = column + 1;
            const std::size_t styleNumber = xml.attribute(u"s").toUInt();
            const XlsxStyle style = styleNumber < m_styles.size() ? m_styles[styleNumber] : XlsxStyle();
            const SheetCell cell = readCell(xml, style);
            table.addCell(column, cell.text, cell.kind);
            if (style.struckOut && !cell.text.empty())
                table.strikeOutRow();
        }
    }

    SheetCell readCell(XmlPart& xml, const XlsxStyle& style) const {
        const QString type = xml.attribute(u"t").toString();
        const int cell = xml.depth();
        QString value;
        std::string inlineText;
        bool isFormula = false;
        while (xml.nextInside(cell)) {
            if (xml.is(u"v"))
                value = xml.text();
            else if (xml.is(u"is"))
                inlineText = readRichText(xml);
            else if (xml.is(u"f"))
                isFormula = true;
        }
        if (type == u"inlineStr")
            return {inlineText};
        if (type == u"s" && !value.isEmpty()) {
            bool isIndex = false;
            const std::size_t index = value.toUInt(&isIndex);
            if (!isIndex || index >= m_strings.size())
                xml.refuseAsDamaged();
            return {m_strings[index]};
        }
        if (type == u"b")
            return {value == u"1" ? "TRUE" : "FALSE"};
        if (!type.isEmpty() && type != u"n")
            return {value.toStdString()};
        // A program that cannot compute formulas saves no result, or a zero and a request to compute them all.
        if (isFormula && (value.isEmpty() || (m_resultsAreStale && value == u"0")))
            return {.kind = ListCellKind::Uncomputed};
        if (value.isEmpty())
            return {};
        return style.isDate ? dateCell(value) : paddedNumberCell(value, style);
    }

    static SheetCell paddedNumberCell(const QString& value, const XlsxStyle& style) {
        SheetCell cell = numberCell(value, style.unit);
        if (cell.text.size() < style.minDigits && cell.text.find_first_not_of("0123456789") == std::string::npos)
            cell.text.insert(0, style.minDigits - cell.text.size(), '0');
        return cell;
    }

    /// As text, so that a 1.5 which the spreadsheet took for the first of May is not paid as a count of days.
    [[nodiscard]] SheetCell dateCell(const QString& value) const {
        constexpr double lastDay = 3'000'000;
        constexpr double secondsInDay = 86'400;
        const double days = value.toDouble();
        const bool inRange = days >= 0 && days < lastDay;
        if (!inRange)
            return {"#DATE!"};
        const QDateTime time = m_firstDay.startOfDay(QTimeZone::utc()).addSecs(std::llround(days * secondsInDay));
        return {time.toString(time.time() == QTime(0, 0) ? u"yyyy-MM-dd" : u"yyyy-MM-dd HH:mm:ss").toStdString()};
    }

    Archive& m_archive;
    CellBudget& m_budget;
    QHash<QString, QString> m_partsById;
    QString m_stringsPart;
    QString m_stylesPart;
    std::deque<std::string> m_strings;
    std::vector<XlsxStyle> m_styles;
    QDate m_firstDay{1899, 12, 30};
    bool m_resultsAreStale = false;
};

} // namespace

std::vector<Worksheet> readXlsxSheets(Archive& archive, CellBudget& budget, const SheetFilter& isWanted) {
    return XlsxReader(archive, budget).read(isWanted);
}

} // namespace landfall
