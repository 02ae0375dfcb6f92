#pragma once

#include "engine/core/Random.h"
#include "engine/intake/WitnessedClock.h"
#include "engine/ledger/Ledger.h"
#include "engine/ledger/ScheduleStore.h"

namespace landfall {

/// Lets a front end keep its own rows in step with a schedule, in the same commit.
struct ScheduleListener {
    /// It may set `plan` and `subscription`.
    std::function<void(Schedule&)> beforeSaving;
    /// The attempt with this transfer has not paid, and never will.
    std::function<void(const QString& transfer, const Reason& why)> attemptEnded;
};

/// The rules of recurring payments. All of it belongs inside one commit, and what is turned down throws an
/// OrderRefusal. A function that takes a Schedule needs one that was read in that commit.
class Schedules {
public:
    Schedules(Ledger& ledger, Random& random, const WitnessedTime& time, ScheduleListener listener)
        : m_ledger(ledger), m_store(ledger.db), m_random(random), m_time(time), m_listener(std::move(listener)) {}

    /// Brought up to date with its period's outcome and with the clock.
    Schedule current(const QString& id);

    /// Not yet saved.
    [[nodiscard]] Schedule blank(const QString& key);
    /// The current schedule, unless it is canceled or a period is being paid.
    Schedule changeable(const QString& id);
    /// With nothing, these two go back to the default.
    void setFirstDue(Schedule& schedule, std::optional<Timestamp> due) const;
    void setNextDue(Schedule& schedule, std::optional<Timestamp> due) const;
    /// A period that has failed under the old terms is retired.
    void saveChange(Schedule& schedule, const QString& actor);

    /// These three do nothing to a schedule that has their result already.
    void activate(const QString& id, const QString& actor);
    void resume(const QString& id, const QString& actor);
    /// Withdraws an unsigned period. A signed one runs to its outcome, and is not signed again.
    void cancel(const QString& id, const QString& actor);

    /// Whether the scheduler should try its period now.
    [[nodiscard]] bool isTimeToTry(const Schedule& schedule) const;
    /// The current schedule, if its period is due and is not being paid.
    Schedule collectable(const QString& id);
    /// The same, if it still has the terms and the period that were planned, and nothing may have paid that.
    Schedule stillCollectable(const Schedule& planned, const Payment& payment);
    /// Records that the period was queued under this transfer, and gives the attempt's id.
    QString recordQueued(Schedule& schedule, IntentId intent, const QString& transfer);
    /// The scheduler could not queue the period. An obstacle says nothing about the period itself, so it is no
    /// attempt. False, with no change, if the schedule was collected or changed meanwhile.
    [[nodiscard]] bool recordRefusal(const Schedule& tried, const Reason& why, bool isObstacle);

private:
    [[nodiscard]] bool hasCome(Timestamp time) const { return m_time.reached && time <= *m_time.reached; }
    [[nodiscard]] bool isBeingPaid(const Schedule& schedule) const;
    void start(Schedule& schedule, Timestamp due, const QString& actor);
    bool closePeriod(Schedule& schedule);
    bool skipMissed(Schedule& schedule);
    void retirePeriod(Schedule& schedule, const Reason& reason);
    QString recordAttempt(Schedule& schedule, Collection attempt);
    QString record(const Schedule& schedule, Collection attempt);
    void save(Schedule& schedule);

    Ledger& m_ledger;
    ScheduleStore m_store;
    Random& m_random;
    WitnessedTime m_time;
    ScheduleListener m_listener;
};

} // namespace landfall
