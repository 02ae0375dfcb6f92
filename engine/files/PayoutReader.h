#pragma once

#include "engine/files/AmountText.h"
#include "engine/files/Layout.h"

namespace landfall {

/// The options, checked before the file is touched.
struct GivenValues {
    /// Throws Refusal.
    explicit GivenValues(const FileOptions& options);

    UnitWords units;
    std::optional<char> mark;
    std::optional<AssetName> asset;
    Decimal amount;
};

/// Reads and checks every row, by `file.options`.
void readPayouts(ListTable& table, const Layout& layout, const GivenValues& given, PayoutFile& file);

} // namespace landfall
