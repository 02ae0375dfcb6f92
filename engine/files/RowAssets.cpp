#include "engine/files/RowAssets.h"

#include "engine/domain/codes/FileCodes.h"
#include "engine/files/Cell.h"
#include "engine/solana/Cluster.h"

#include <algorithm>

namespace landfall {
namespace {

constexpr std::size_t mostAssetSpellings = 1000;

QString assetText(const AssetName& asset) {
    if (asset.mint)
        return toText(*asset.mint);
    return asset.symbol.isEmpty() ? QStringLiteral("SOL") : asset.symbol;
}

bool isUsdcMint(const AssetName& asset) {
    return asset.mint && (asset.mint == usdcMint(Cluster::Mainnet) || asset.mint == usdcMint(Cluster::Devnet));
}

/// The more exact of two names, if they are of one asset.
std::optional<AssetName> sameAsset(const AssetName& left, const AssetName& right) {
    if (left == right || (isUsdcMint(left) && !right.symbol.isEmpty()))
        return left;
    return isUsdcMint(right) && !left.symbol.isEmpty() ? std::optional(right) : std::nullopt;
}

} // namespace

std::optional<AssetName> RowAssets::parseName(std::string_view text) {
    if (const auto mint = Address::parse(text))
        return AssetName{mint, {}};
    const QString symbol = toText(text).toUpper();
    if (symbol == u"SOL")
        return AssetName{};
    return symbol == u"USDC" ? std::optional(AssetName{{}, symbol}) : std::nullopt;
}

RowAssets::RowAssets(const Layout& layout, std::optional<AssetName> given)
    : m_layout(layout), m_given(std::move(given)) {}

tl::expected<std::optional<AssetName>, Reason> RowAssets::namedBy(const CsvRecord& record) const {
    std::optional<AssetName> asset = m_given;
    std::string_view unknown;
    bool mustBeToken = false;
    bool rowGivesMint = false;
    for (std::size_t i = 0; i < m_layout.columns.size(); ++i) {
        const Column& column = m_layout.columns[i];
        std::string_view text = column.role == ColumnRole::Mint ? record.cell(i) : std::string_view();
        if (column.role == ColumnRole::Amount)
            text = column.asset;
        if (column.role == ColumnRole::TokenType && !record.cell(i).empty()) {
            const QString type = foldCell(record.cell(i));
            mustBeToken = type == u"spl" || type == u"token" || type == u"erc20";
            if (!mustBeToken && type != u"native")
                return tl::unexpected(codes::tokenTypeUnpayable(quoteCell(record.cell(i))));
            text = mustBeToken ? "" : "SOL";
        }
        if (text.empty())
            continue;
        const auto named = parseName(text);
        if (!named) {
            unknown = text;
            continue;
        }
        rowGivesMint = rowGivesMint || named->mint;
        const auto agreed = asset ? sameAsset(*asset, *named) : named;
        if (!agreed)
            return tl::unexpected(m_given ? codes::assetAgainstOption(assetText(*named), assetText(*asset))
                                          : codes::twoAssetsInRow(assetText(*named), assetText(*asset)));
        asset = agreed;
    }
    // A symbol beside the mint's address is only a label.
    if (!unknown.empty() && (!rowGivesMint || resemblesAddress(unknown)))
        return tl::unexpected(codes::assetUnknown(quoteCell(unknown)));
    if (mustBeToken && asset.value_or(AssetName{}) == AssetName{})
        return tl::unexpected(codes::tokenWithoutMint());
    return asset;
}

tl::expected<std::uint16_t, Reason> RowAssets::indexFor(const CsvRecord& record) {
    std::string cells;
    for (std::size_t i = 0; i < m_layout.columns.size(); ++i) {
        if (const ColumnRole role = m_layout.columns[i].role; role == ColumnRole::Mint || role == ColumnRole::TokenType)
            cells.append(record.cell(i)).push_back('\0');
    }
    if (const auto known = m_indexByCells.find(cells); known != m_indexByCells.end())
        return known->second;
    if (m_indexByCells.size() == mostAssetSpellings)
        return tl::unexpected(codes::tooManyAssets());
    const auto named = namedBy(record);
    if (!named)
        return tl::unexpected(named.error());
    if (!*named && !m_firstUnnamed)
        m_firstUnnamed = record.line;
    const AssetName asset = named->value_or(AssetName{});
    const auto index = static_cast<std::uint16_t>(std::ranges::find(m_names, asset) - m_names.begin());
    if (index == m_names.size())
        m_names.push_back(asset);
    return m_indexByCells[cells] = index;
}

std::optional<std::int32_t> RowAssets::doubtfulLine() const {
    return m_names.size() > 1 ? m_firstUnnamed : std::nullopt;
}

} // namespace landfall
