#pragma once

#include "engine/service/Plans.h"

namespace landfall {

/// The remarks on the file as a whole, which have no row to stand in, as sentences.
QStringList generalRemarks(const std::vector<Remark>& remarks);

/// Every kind of warning, the gravest first. Those that stand on rows give their first, and a count of the rest.
QStringList warningsOf(const Plan& plan);

} // namespace landfall
