#pragma once

#include "engine/files/Column.h"

// The headings that Landfall knows. Each function takes one that `foldCell` has folded.

namespace landfall {

struct HeadingMeaning {
    ColumnRole role = ColumnRole::Unknown;
    ReferenceKind referenceKind = ReferenceKind::Neutral;
    bool mayBeAmount = false;
};

/// For a heading that is known as a whole.
std::optional<HeadingMeaning> exactMeaningOf(const QString& folded);
/// For one that only has a telling word in it.
HeadingMeaning looseMeaningOf(const QString& folded);

/// A word that may stand beside "amount" without naming a unit, such as "net" or "due".
bool qualifiesAmount(const QString& folded);
/// "Your Solana wallet address"
bool speaksOfWallet(const QString& folded);
bool isEmailHeading(const QString& folded);

} // namespace landfall
