#pragma once

#include "engine/ledger/EventLog.h"

namespace landfall {

/// Oldest first, a page in memory at a time.
template <class Visit>
void forEachEvent(const EventLog& log, Visit visit) {
    constexpr int pageSize = 1000;
    for (auto page = log.after({}, pageSize); !page.empty(); page = log.after(page.back().id, pageSize)) {
        for (const Event& event : page)
            visit(event);
    }
}

inline bool isByPerson(const Event& event) {
    return event.act.actor != Act().actor;
}

} // namespace landfall
