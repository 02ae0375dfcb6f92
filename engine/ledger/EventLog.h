#pragma once

#include "engine/core/Clock.h"
#include "engine/domain/Records.h"
#include "engine/ledger/Database.h"

namespace landfall {

/// Every change of state and every human act, appended in the transaction that makes it.
class EventLog {
public:
    EventLog(Database& database, const Clock& clock) : m_db(database), m_clock(clock) {}

    void append(EventKind kind, const Subject& subject, const Act& act);
    [[nodiscard]] Timestamp now() const { return m_clock.calendarTime(); }

    [[nodiscard]] EventId last() const;
    [[nodiscard]] QString lastActorOf(EventKind kind, RunId run) const;
    /// Oldest first, like the lists below.
    [[nodiscard]] std::vector<Event> after(EventId id, int limit) const;
    [[nodiscard]] std::vector<Event> of(TransactionId transaction) const;
    [[nodiscard]] std::vector<Event> of(IntentId intent) const;

private:
    Database& m_db;
    const Clock& m_clock;
};

} // namespace landfall
