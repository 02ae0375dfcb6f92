#pragma once

#include "engine/api/store/ApiStores.h"

namespace landfall::api {

/// How a recurring payment moves from period to period. It needs only the ledger, so any process may cancel one.
class Schedules {
public:
    static constexpr Duration retryInterval = 30min;

    explicit Schedules(Stores& stores) : m_stores(stores) {}

    /// Brought up to date with its period's outcome and with the clock.
    Schedule current(const QString& id);
    /// Withdraws an unsigned period. A signed one runs to its outcome, and is not signed again.
    void cancel(const QString& id, const QString& actor);

    // The rest belong inside a transaction, and take what `current` gave in it.

    void save(Schedule& schedule);
    /// Closes a period that has not paid, and never will. Its due time goes on under the next number.
    void retirePeriod(Schedule& schedule, const Reason& reason);
    /// Records a try at the due period, and puts off the scheduler's next.
    QString recordAttempt(Schedule& schedule, Collection attempt);
    [[nodiscard]] bool isBeingPaid(const Schedule& schedule) const;

private:
    bool closePeriod(Schedule& schedule);
    bool skipMissed(Schedule& schedule);
    QString record(const Schedule& schedule, Collection attempt);
    void mirror(Schedule& schedule);
    [[nodiscard]] Timestamp now() const { return m_stores.ledger.events.now(); }

    Stores& m_stores;
};

} // namespace landfall::api
