#pragma once

#include "engine/core/Random.h"
#include "engine/core/Time.h"

namespace landfall {

/// `prefix`, then a version 7 UUID: ids sort by age.
QString newId(const QString& prefix, Timestamp now, Random& random);

} // namespace landfall
