#pragma once

#include "engine/ledger/Ledger.h"

namespace landfall {

/// One thing that somebody did. An act on many payments is many events, and one of these.
struct RecordedAct {
    Event event; ///< The newest of them.
    std::int64_t events = 1;
    QString run; ///< Empty if it concerns none.
};

/// Newest first: what people did, and each time that Landfall stopped, carried on or corrected itself. The payments
/// that the API admits are left out, as they would bury the rest.
std::vector<RecordedAct> actsIn(const Ledger& ledger, std::size_t limit);

} // namespace landfall
