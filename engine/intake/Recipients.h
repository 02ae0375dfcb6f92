#pragma once

#include "engine/intake/Looks.h"

namespace landfall {

/// Looks at each new row's recipient and token account, once each, and at the deny list. It uses up the looks.
Task<> checkRecipients(Draft& draft, RecipientLooks& looks);

} // namespace landfall
