#pragma once

#include "engine/ledger/Ledger.h"

namespace landfall {

/// The checks that a new row would get. Refuses a payment whose debt another one may have paid, or may still pay.
void checkRetry(const Ledger& ledger, std::span<const Intent> intents);

} // namespace landfall
