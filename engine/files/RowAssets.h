#pragma once

#include "engine/files/Layout.h"

#include <map>

namespace landfall {

/// A row's asset, and how firmly it is named.
struct RowAsset {
    enum class Source {
        Assumed, ///< SOL, because nothing names any.
        Option,
        Row,    ///< A column of assets.
        Amount, ///< The amount's own heading or cell, which also says what the number counts.
    };

    std::uint16_t index = 0; ///< Into `RowAssets::names()`.
    Source source = Source::Assumed;
    auto operator<=>(const RowAsset&) const = default;
};

/// Works out each row's asset from the user's choice, the amount's heading and the row's own cells, which must agree.
class RowAssets {
public:
    RowAssets(const Layout& layout, const UnitWords& units, std::optional<AssetName> given, bool baseUnits);

    /// Takes every row, before any is read. `amountUnit` is the symbol beside its amount.
    void learn(const ListRow& record, std::string_view amountUnit);
    [[nodiscard]] tl::expected<RowAsset, Reason> assetOf(const ListRow& record, std::string_view amountUnit);

    /// Why a row cannot be paid in this asset, when `speaker` names this unit. Empty if it can.
    [[nodiscard]] Reason objection(const Reason& speaker, const Unit& unit, RowAsset asset) const;

    [[nodiscard]] const std::vector<AssetName>& names() const { return m_names; }
    /// The first row that is SOL only because it names nothing, in a file where others name tokens.
    [[nodiscard]] std::optional<std::int32_t> doubtfulLine() const;

private:
    struct Naming {
        std::optional<AssetName> asset;
        RowAsset::Source source = RowAsset::Source::Assumed;
    };

    [[nodiscard]] Reason add(Naming& naming, const AssetName& named, RowAsset::Source source) const;
    [[nodiscard]] Reason addRowsCells(Naming& naming, const ListRow& record) const;
    [[nodiscard]] Reason addAmountsUnits(Naming& naming, std::string_view amountUnit) const;
    [[nodiscard]] bool agrees(const Unit& unit, const AssetName& asset) const;

    const Layout& m_layout;
    const UnitWords& m_units;
    std::optional<AssetName> m_given;
    bool m_baseUnits;
    /// Under "mint" an empty cell means SOL by custom. Under "currency" it may mean "as above".
    std::vector<std::size_t> m_symbolColumns;
    bool m_namesTokenBySymbol = false;
    std::vector<AssetName> m_names;
    std::map<std::string, tl::expected<RowAsset, Reason>> m_assetByCells;
    std::optional<std::int32_t> m_firstAssumed;
};

} // namespace landfall
