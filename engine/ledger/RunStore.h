#pragma once

#include "engine/ledger/EventLog.h"

namespace landfall {

class RunStore {
public:
    RunStore(Database& database, EventLog& events) : m_db(database), m_events(events) {}

    /// Creates the run, or gives the run of that name its newest fingerprint. Appends no event.
    RunId put(const Run& run);
    void pause(RunId run, const Act& act);
    void resume(RunId run, const Act& act);

    [[nodiscard]] std::vector<Run> all() const;
    [[nodiscard]] Run get(RunId id) const;
    [[nodiscard]] std::optional<Run> find(const QString& name) const;
    /// Refuses a name that no run has, and lists some that exist.
    [[nodiscard]] Run named(const QString& name) const;
    [[nodiscard]] std::vector<Run> withPendingIntents() const;

    /// Of one run, or of the whole ledger.
    [[nodiscard]] Totals totals(std::optional<RunId> run = {}) const;
    [[nodiscard]] Totals totalsOf(const Address& payer) const;
    [[nodiscard]] std::optional<Timestamp> lastSettledAt(RunId run) const;

private:
    Database& m_db;
    EventLog& m_events;
};

} // namespace landfall
