#pragma once

#include "engine/intake/Draft.h"

namespace landfall {

/// Looks at each new row's recipient and token account, once each, and at the deny list.
Task<> checkRecipients(Draft& draft);

} // namespace landfall
