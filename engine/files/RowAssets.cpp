#include "engine/files/RowAssets.h"

#include "engine/domain/codes/FileCodes.h"
#include "engine/files/Cell.h"

#include <algorithm>

namespace landfall {
namespace {

constexpr std::size_t mostAssetSpellings = 1000;

using AssetSource = RowAsset::Source;

bool namesToken(std::string_view text) {
    return !text.empty() && text != "SOL" && foldCell(text) != u"sol";
}

} // namespace

RowAssets::RowAssets(const Layout& layout, const UnitWords& units, std::optional<AssetName> given, bool baseUnits)
    : m_layout(layout), m_units(units), m_given(std::move(given)), m_baseUnits(baseUnits) {
    for (const Column& column : layout.columns) {
        const QString heading = foldCell(column.heading);
        if (column.role == ColumnRole::Mint && !column.chosen && !heading.contains(u"mint") &&
            !heading.contains(u"address"))
            m_symbolColumns.push_back(column.number - 1);
    }
}

void RowAssets::learn(const ListRow& record, std::string_view amountUnit) {
    const auto isSymbol = [&](std::size_t column) {
        return !resemblesAddress(record.cell(column)) && namesToken(record.cell(column));
    };
    m_namesTokenBySymbol =
        m_namesTokenBySymbol || namesToken(amountUnit) || std::ranges::any_of(m_symbolColumns, isSymbol);
}

Reason RowAssets::add(Naming& naming, const AssetName& named, AssetSource source) const {
    const auto agreed = naming.asset ? sameAsset(*naming.asset, named) : named;
    if (!agreed) {
        const QString other = naming.asset.value_or(AssetName()).text();
        return m_given ? codes::assetAgainstOption(named.text(), other) : codes::twoAssetsInRow(named.text(), other);
    }
    naming = {agreed, std::max(source, naming.source)};
    return {};
}

Reason RowAssets::addRowsCells(Naming& naming, const ListRow& record) const {
    Reason unknownSymbol;
    bool mustBeToken = false;
    bool givesMint = false;
    for (const Column& column : m_layout.columns) {
        std::string_view text = record.cell(column.number - 1);
        if (text.empty() || (column.role != ColumnRole::Mint && column.role != ColumnRole::TokenType))
            continue;
        if (column.role == ColumnRole::TokenType) {
            const QString type = foldCell(text);
            mustBeToken = type == u"spl" || type == u"token" || type == u"erc20";
            if (mustBeToken)
                continue;
            if (type != u"native")
                return codes::tokenTypeUnpayable(quoteCell(text));
            text = "SOL";
        }
        if (const auto named = m_units.assetNamed(text)) {
            givesMint = givesMint || named->mint;
            if (Reason conflict = add(naming, *named, AssetSource::Row); !conflict.isEmpty())
                return conflict;
            continue;
        }
        const auto unit = m_units.unitNamed(toText(text), UnitPlace::UnitExpected);
        if (unit && unit->isMoney())
            return codes::amountsInMoney(codes::theColumn(column.label()), quoteCell(text));
        unknownSymbol = codes::assetUnknown(quoteCell(text), column.label());
        if (resemblesAddress(text) || (unit && unit->kind != Unit::Kind::OtherToken))
            return unknownSymbol;
    }
    if (mustBeToken && naming.asset.value_or(AssetName()) == AssetName())
        return codes::tokenWithoutMint();
    // A symbol beside the mint's address is only a label.
    return givesMint ? Reason() : unknownSymbol;
}

Reason RowAssets::addAmountsUnits(Naming& naming, std::string_view amountUnit) const {
    const auto index = m_layout.find(ColumnRole::Amount);
    if (!index)
        return {};
    const Column& column = m_layout.columns[*index];
    Units units = column.units;
    if (const auto named = m_units.assetNamed(amountUnit)) {
        if (m_baseUnits)
            return codes::symbolWithBaseUnits(named->text());
        units.push_back({.asset = *named});
    }
    for (const Unit& unit : units) {
        Reason conflict = unit.kind == Unit::Kind::Asset ? add(naming, unit.asset, AssetSource::Amount) : Reason();
        if (!conflict.isEmpty())
            return conflict;
    }
    const AssetName asset = naming.asset.value_or(AssetName());
    for (const Unit& unit : units) {
        // Dollars are paid one for one in a dollar token only where the user has picked the column.
        if (agrees(unit, asset) && (!unit.isMoney() || column.chosen))
            continue;
        const Reason speaker = codes::theColumn(column.label());
        const QString word = quoteCell(unit.word.toStdString());
        switch (unit.kind) {
        case Unit::Kind::Dollars:
        case Unit::Kind::OtherMoney: return codes::amountsInMoney(speaker, word);
        case Unit::Kind::Scale: return codes::amountsScaled(speaker, word);
        case Unit::Kind::BaseUnits: return codes::amountsInBaseUnits(speaker, word);
        default: return codes::assetUnknown(word, column.label());
        }
    }
    return {};
}

tl::expected<RowAsset, Reason> RowAssets::assetOf(const ListRow& record, std::string_view amountUnit) {
    std::string cells(amountUnit);
    for (const Column& column : m_layout.columns) {
        if (column.role == ColumnRole::Mint || column.role == ColumnRole::TokenType)
            cells.append(1, '\0').append(record.cell(column.number - 1));
    }
    if (const auto known = m_assetByCells.find(cells); known != m_assetByCells.end())
        return known->second;
    if (m_assetByCells.size() == mostAssetSpellings)
        return tl::unexpected(codes::tooManyAssets());

    Naming naming{m_given, m_given ? AssetSource::Option : AssetSource::Assumed};
    Reason problem = addRowsCells(naming, record);
    if (problem.isEmpty())
        problem = addAmountsUnits(naming, amountUnit);
    if (problem.isEmpty() && !naming.asset && m_namesTokenBySymbol)
        problem = codes::assetLeftBlank();
    if (!problem.isEmpty())
        return m_assetByCells.emplace(cells, tl::unexpected(problem)).first->second;

    if (!naming.asset && !m_firstAssumed)
        m_firstAssumed = record.line;
    const AssetName asset = naming.asset.value_or(AssetName());
    const auto index = static_cast<std::uint16_t>(std::ranges::find(m_names, asset) - m_names.begin());
    if (index == m_names.size())
        m_names.push_back(asset);
    return m_assetByCells.emplace(cells, RowAsset{index, naming.source}).first->second;
}

bool RowAssets::agrees(const Unit& unit, const AssetName& asset) const {
    switch (unit.kind) {
    case Unit::Kind::Asset: return sameAsset(unit.asset, asset).has_value();
    // Landfall cannot tell that an unknown ticker is this mint, only that it is not one with another name.
    case Unit::Kind::OtherToken: return asset.mint && !m_units.isNamed(*asset.mint);
    case Unit::Kind::Dollars: return !asset.dollarSymbol().isEmpty();
    case Unit::Kind::BaseUnits: return m_baseUnits;
    case Unit::Kind::OtherMoney:
    case Unit::Kind::Scale: break;
    }
    return false;
}

Reason RowAssets::objection(const Reason& speaker, const Unit& unit, RowAsset asset) const {
    const AssetName& name = m_names.at(asset.index);
    if (agrees(unit, name) || (unit.isMoney() && asset.source == AssetSource::Amount))
        return {};
    const QString word = quoteCell(unit.word.toStdString());
    if (unit.isMoney())
        return codes::amountsInMoney(speaker, word);
    if (unit.kind == Unit::Kind::Scale)
        return codes::amountsScaled(speaker, word);
    if (unit.kind == Unit::Kind::BaseUnits)
        return codes::amountsInBaseUnits(speaker, word);
    return asset.source == AssetSource::Assumed ? codes::assetOnlyMentioned(speaker, word)
                                                : codes::assetContradicted(speaker, word, name.text());
}

std::optional<std::int32_t> RowAssets::doubtfulLine() const {
    return m_names.size() > 1 ? m_firstAssumed : std::nullopt;
}

} // namespace landfall
