#include "engine/files/tables/XlsxStyles.h"

#include <QRegularExpression>

namespace landfall {
namespace {

/// The formats that a workbook uses by number, without spelling them out (ECMA-376, 18.8.30).
XlsxStyle builtInFormat(int id) {
    const auto within = [id](int first, int last) { return id >= first && id <= last; };
    if (within(14, 22) || within(27, 36) || within(45, 47) || within(50, 58))
        return {.isDate = true};
    if (within(9, 10))
        return {.unit = QStringLiteral("%")};
    // These show the currency of whichever computer opens the file.
    if (within(5, 8) || id == 42 || id == 44)
        return {.unit = QStringLiteral("¤")};
    return {};
}

XlsxStyle spelledFormat(const QString& code) {
    static const QRegularExpression piece(
        QStringLiteral(R"re("([^"]*)"|\\(.)|\[\$([^-\]]*)[^\]]*\]|([\p{Sc}%◎])|\[[^\]]*\]|[_*].|General|E[-+]|(.))re"),
        QRegularExpression::CaseInsensitiveOption);
    constexpr int bareCharacter = 5;
    constexpr qsizetype longestFormat = 255;
    XlsxStyle style;
    for (auto pieces = piece.globalMatch(code.left(longestFormat)); pieces.hasNext();) {
        const QRegularExpressionMatch match = pieces.next();
        const QString bare = match.captured(bareCharacter).toLower();
        // Later sections are for negative numbers, zero and text.
        if (bare == u";")
            break;
        style.isDate = style.isDate || (!bare.isEmpty() && QStringView(u"ymdhs").contains(bare));
        for (int literal = 1; literal < bareCharacter; ++literal)
            style.unit += match.captured(literal);
    }
    style.unit = style.unit.trimmed();
    if (code.size() < longestFormat && code.count(u'0') == code.size())
        style.minDigits = code.size();
    return style;
}

bool isStruckFont(XmlPart& xml) {
    const int font = xml.depth();
    bool struck = false;
    while (xml.nextInside(font)) {
        if (xml.is(u"strike"))
            struck = xml.attribute(u"val").isEmpty() || xml.flag(u"val");
    }
    return struck;
}

} // namespace

std::vector<XlsxStyle> readXlsxStyles(Archive& archive, const QString& part, CellBudget& budget) {
    constexpr int sectionDepth = 2;
    std::map<int, XlsxStyle> formats;
    std::vector<bool> fontIsStruck;
    std::vector<XlsxStyle> styles;
    XmlPart xml(archive, part);
    bool inCellStyles = false;
    while (xml.nextInside(0)) {
        if (xml.depth() == sectionDepth)
            inCellStyles = xml.is(u"cellXfs");
        if (xml.depth() != sectionDepth + 1)
            continue;
        budget.spend(0);
        const int format = xml.attribute(u"numFmtId").toInt();
        if (xml.is(u"numFmt")) {
            formats[format] = spelledFormat(xml.attribute(u"formatCode").toString());
        } else if (xml.is(u"font")) {
            fontIsStruck.push_back(isStruckFont(xml));
        } else if (inCellStyles) {
            const std::size_t font = xml.attribute(u"fontId").toUInt();
            styles.push_back(formats.contains(format) ? formats.at(format) : builtInFormat(format));
            styles.back().struckOut = font < fontIsStruck.size() && fontIsStruck[font];
        }
    }
    return styles;
}

} // namespace landfall
