#pragma once

#include "engine/domain/Controls.h"

namespace landfall {

/// Whom it is for, and each of its rules.
Reason describePolicy(const Policy& policy);

/// One line for each difference. It leaves nothing out, since an approver decides by it.
Reasons changesBetween(const Controls& before, const Controls& after);

} // namespace landfall
