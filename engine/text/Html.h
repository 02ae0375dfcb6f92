#pragma once

#include "engine/text/Summary.h"

// Receipts and statements are also turned into PDF, so they keep to the HTML that Qt can lay out.

namespace landfall {

/// The start of a page, down to its heading.
QString htmlHeadOf(const QString& title);
/// Lines with no value are left out.
QString htmlTableOf(const Summary& summary);

} // namespace landfall
