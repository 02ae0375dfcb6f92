#pragma once

#include "engine/api/store/Stores.h"

namespace landfall::test {

/// Stores that write straight into a ledger which the test has opened.
inline api::Stores writableStores(Ledger& ledger) {
    static Random random(11);
    const Timestamp now = ledger.events.now();
    return api::Stores(Commit(ledger, random, {now, now}));
}

} // namespace landfall::test
