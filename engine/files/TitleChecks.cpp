#include "engine/files/TitleChecks.h"

#include "engine/domain/codes/FileCodes.h"
#include "engine/files/Cell.h"
#include "engine/files/CellWords.h"

#include <QRegularExpression>
#include <algorithm>

namespace landfall {
namespace {

bool isTokenUnit(const Unit& unit) {
    return unit.kind == Unit::Kind::Asset || unit.kind == Unit::Kind::OtherToken;
}

Units unitsInTitle(std::string_view text, const UnitWords& known) {
    Units units = known.unitsIn(text);
    std::erase_if(units, [](const Unit& unit) { return unit.word == u"%"; });
    if (foldCell(text).contains(u"baseunits"))
        units.push_back({Unit::Kind::BaseUnits, QStringLiteral("base units")});
    return units;
}

Reason objectionOfTitle(const Reason& speaker, const Units& units, const RowAssets& assets, RowAsset asset) {
    const auto isTheAsset = [&](const Unit& unit) {
        return isTokenUnit(unit) && assets.objection(speaker, unit, asset).isEmpty();
    };
    // A title may list several tokens, and a row that names its own goes before it.
    const bool tokensAreSettled = asset.source >= RowAsset::Source::Row ||
                                  (asset.source == RowAsset::Source::Option && std::ranges::any_of(units, isTheAsset));
    for (const Unit& unit : units) {
        Reason objection = isTokenUnit(unit) && tokensAreSettled ? Reason() : assets.objection(speaker, unit, asset);
        if (!objection.isEmpty())
            return objection;
    }
    return {};
}

bool speaksAgainstPaying(const std::string& title) {
    // "Contributors (paid in USDC)" names the asset.
    static const QRegularExpression paidIn(QStringLiteral(R"(\bpaid in \$?(?:SOL|USD|PYUSD))"),
                                           QRegularExpression::CaseInsensitiveOption);
    return saysNotToPay(toText(title).remove(paidIn).toStdString()) || saysLocked(title);
}

/// "USDC address" is weak evidence, but it outweighs an assumption. And "Net" is in the unit of the "Gross (EUR)"
/// beside it.
Reason objectionOfHeading(const Column& column, const Layout& layout, const RowAssets& assets,
                          const std::set<RowAsset>& used) {
    const auto amount = layout.find(ColumnRole::Amount);
    if (amount == column.number - 1)
        return {};
    const bool sharesUnit =
        amount && layout.columns[*amount].mayBeAmount && (column.mayBeAmount || column.role == ColumnRole::OtherAmount);
    for (const RowAsset asset : used) {
        for (const Unit& unit : column.units) {
            const bool counts = unit.kind == Unit::Kind::Asset ? asset.source == RowAsset::Source::Assumed
                                                               : sharesUnit && unit.isMoney();
            Reason objection = counts ? assets.objection(codes::theColumn(column.label()), unit, asset) : Reason();
            if (!objection.isEmpty())
                return objection;
        }
    }
    return {};
}

} // namespace

std::vector<Problem> checkTitles(const Layout& layout, const std::vector<Layout::Title>& titles, const UnitWords& units,
                                 const RowAssets& assets, const std::set<RowAsset>& used) {
    std::vector<Problem> problems;
    for (const Layout::Title& title : titles) {
        const Reason speaker =
            title.line == 0 ? codes::theListsName(quoteCell(title.text)) : codes::theTitle(quoteCell(title.text));
        const bool speaksAgainst = !title.ofTotal && speaksAgainstPaying(title.text);
        Reason objection = speaksAgainst ? codes::titleAgainstPaying(speaker) : Reason();
        const Units named = unitsInTitle(title.text, units);
        for (const RowAsset asset : used) {
            if (objection.isEmpty())
                objection = objectionOfTitle(speaker, named, assets, asset);
        }
        if (!objection.isEmpty())
            problems.push_back({title.line, objection});
    }
    for (const Column& column : layout.columns) {
        if (const Reason objection = objectionOfHeading(column, layout, assets, used); !objection.isEmpty())
            problems.push_back({layout.headerLine, objection});
    }
    return problems;
}

} // namespace landfall
