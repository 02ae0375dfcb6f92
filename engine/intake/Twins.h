#pragma once

#include "engine/intake/Draft.h"

#include <span>

namespace landfall {

/// Points out addresses that nearly equal another in the file, or one that was paid before. An address has no
/// checksum, so a damaged one is often valid. `strangers` has one row for each new recipient who was never paid.
void adviseOnTwins(Draft& draft, std::span<const std::uint32_t> strangers);

/// Points out a reference that stands on two rows which differ.
void adviseOnSharedReferences(Draft& draft);

} // namespace landfall
