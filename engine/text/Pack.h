#pragma once

#include "engine/domain/Statement.h"

#include <string>
#include <string_view>

// An auditor's pack is a statement as JSON. Fields may be added, and none ever changes.
namespace landfall {

std::string packOf(const Statement& statement);

/// Refuses what is no pack, and one whose totals are not those of its movements. Its differences are not read.
Statement readPack(std::string_view text);

} // namespace landfall
