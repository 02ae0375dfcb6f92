#pragma once

#include "engine/files/RowAssets.h"

#include <set>

namespace landfall {

/// What the titles, the total's label and the other columns' headings say against the rows, which are paid in `used`.
std::vector<Problem> checkTitles(const Layout& layout, const std::vector<Layout::Title>& titles, const UnitWords& units,
                                 const RowAssets& assets, const std::set<RowAsset>& used);

} // namespace landfall
