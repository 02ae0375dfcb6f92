#pragma once

#include "engine/service/Plans.h"

#include <memory>

namespace landfall {

/// Writes every row of a plan's preview to a new CSV file, on any thread. Throws Refusal or Fault.
void exportPreview(std::shared_ptr<const Plan> plan, const QString& path);

} // namespace landfall
