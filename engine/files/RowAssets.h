#pragma once

#include "engine/files/Layout.h"

#include <map>

namespace landfall {

/// Works out each row's asset from --mint, the amount's heading and the row's own cells, which must all agree.
class RowAssets {
public:
    /// "SOL", "USDC" or a mint's address.
    static std::optional<AssetName> parseName(std::string_view text);

    RowAssets(const Layout& layout, std::optional<AssetName> given);

    /// An index into `names()`.
    [[nodiscard]] tl::expected<std::uint16_t, Reason> indexFor(const CsvRecord& record);
    [[nodiscard]] const std::vector<AssetName>& names() const { return m_names; }
    /// The first row that is SOL only because it names nothing, in a file where others name tokens.
    [[nodiscard]] std::optional<std::int32_t> doubtfulLine() const;

private:
    [[nodiscard]] tl::expected<std::optional<AssetName>, Reason> namedBy(const CsvRecord& record) const;

    const Layout& m_layout;
    std::optional<AssetName> m_given;
    std::vector<AssetName> m_names;
    std::map<std::string, std::uint16_t> m_indexByCells;
    std::optional<std::int32_t> m_firstUnnamed;
};

} // namespace landfall
