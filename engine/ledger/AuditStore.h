#pragma once

#include "engine/ledger/EventLog.h"

namespace landfall {

/// The duplicate audit: which intents did more than one transaction pay?
class AuditStore {
public:
    AuditStore(Database& database, EventLog& events) : m_db(database), m_events(events) {}

    /// Counts without recording, for a ledger that is open read-only.
    [[nodiscard]] Audit compute(AuditTrigger trigger) const;
    /// Counts and records the result, zero too.
    Audit run(AuditTrigger trigger);

    [[nodiscard]] std::vector<Duplicate> duplicates() const;
    /// Oldest first.
    [[nodiscard]] std::vector<Audit> all() const;
    [[nodiscard]] std::optional<Audit> last() const;

private:
    Database& m_db;
    EventLog& m_events;
};

} // namespace landfall
