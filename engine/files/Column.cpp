#include "engine/files/Column.h"

#include "engine/files/Cell.h"
#include "engine/files/Headings.h"
#include "engine/files/Wordlist.h"

#include <algorithm>

namespace landfall {
namespace {

const QRegularExpression& bracketedText() {
    static const QRegularExpression pattern(QStringLiteral(R"([(\[（][^)\]）]*[)\]）]?)"));
    return pattern;
}

/// "amountUsdc" has no space to split at, and "jitoSOL" must stay whole.
QString spacedHeading(std::string_view heading) {
    static const QRegularExpression amount(QStringLiteral("(amounts?(?!ol)|amount)((?-i)In(?=[A-Z]))?"),
                                           QRegularExpression::CaseInsensitiveOption);
    return toText(heading).replace(amount, QStringLiteral(" \\1 \\2 "));
}

/// The heading without its units and brackets: "amount" for "Amount in USDC (required)".
QString bareHeading(QString heading, const UnitWords& units) {
    static const Wordlist joining("in|en|em|в");
    QString bare;
    for (const QString& word : wordsOf(heading.remove(bracketedText()))) {
        const QString folded = foldCell(word.toStdString());
        if (!units.unitNamed(word, UnitPlace::UnitExpected) && !joining.has(folded))
            bare += folded;
    }
    return bare;
}

/// In the heading of amounts, a word in brackets or in capitals that means nothing else is taken for a unit.
Units unitsInHeading(const QString& heading, const UnitWords& known) {
    static const QRegularExpression ticker(QStringLiteral("^[a-z]{0,5}[A-Z][A-Z\\d]{1,9}$"));
    static const Wordlist scale("k|m|mm|mn|000");
    static const Wordlist smallestUnit("raw|atomic|smallest");
    const QStringList outsideBrackets = wordsOf(QString(heading).remove(bracketedText()));
    Units units;
    bool followsIn = false;
    for (const QString& word : wordsOf(heading)) {
        const QString folded = foldCell(word.toStdString());
        const bool standsOut = followsIn || word.contains(ticker) || !outsideBrackets.contains(word);
        followsIn = folded == u"in";
        if (const auto unit = known.unitNamed(word, UnitPlace::UnitExpected))
            units.push_back(*unit);
        else if (scale.has(folded))
            units.push_back({Unit::Kind::Scale, word});
        else if (smallestUnit.has(folded))
            units.push_back({Unit::Kind::BaseUnits, word});
        else if (standsOut && !qualifiesAmount(folded))
            units.push_back({Unit::Kind::OtherToken, word});
    }
    return units;
}

HeadingMeaning meaningOfHeading(const QString& folded, const QString& bare, const Units& units) {
    const HeadingMeaning loose = looseMeaningOf(folded);
    if (const auto meaning = exactMeaningOf(folded))
        return *meaning;
    // "Amount (locked)" is no amount.
    if (loose.role == ColumnRole::Terms && bare != u"memo")
        return loose;
    if (const auto meaning = exactMeaningOf(bare))
        return *meaning;
    return bare.isEmpty() && !units.empty() ? HeadingMeaning{ColumnRole::Amount} : loose;
}

} // namespace

QString Column::label() const {
    return heading.empty() ? toText(number) : quoteCell(heading);
}

Column columnHeaded(std::string_view heading, const UnitWords& units) {
    constexpr std::size_t longestHeading = 400;
    Column column{.heading = std::string(heading)};
    if (heading.empty())
        return column;
    if (heading == "#" || heading == "№") {
        column.role = ColumnRole::Label;
        return column;
    }
    heading = heading.substr(0, longestHeading);
    const QString folded = foldCell(heading);
    const QString spaced = spacedHeading(heading);
    // Kept whatever the role, for a column that the user makes the amount.
    column.units = unitsInHeading(spaced, units);
    column.baseUnits = folded.contains(u"lamports") || folded.contains(u"baseunits");
    if (folded.contains(u"lamports"))
        column.units.push_back({Unit::Kind::Asset, QStringLiteral("lamports")});

    const HeadingMeaning meaning = meaningOfHeading(folded, bareHeading(spaced, units), column.units);
    column.role = meaning.role;
    column.referenceKind = meaning.referenceKind;
    column.mayBeAmount = meaning.mayBeAmount;
    // "Value ($)" beside the amount only says what it is worth. Alone it is the amount, and is refused for its unit.
    const bool isAmount = column.role == ColumnRole::Amount || column.mayBeAmount;
    if (isAmount && std::ranges::any_of(column.units, &Unit::isMoney)) {
        column.role = ColumnRole::Label;
        column.mayBeAmount = true;
    }
    return column;
}

} // namespace landfall
