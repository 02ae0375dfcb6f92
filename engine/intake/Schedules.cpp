#include "engine/intake/Schedules.h"

#include "engine/domain/Ids.h"
#include "engine/domain/Order.h"
#include "engine/domain/codes/ApiCodes.h"
#include "engine/intake/OrderDebts.h"

namespace landfall {
namespace {

constexpr Duration periodRetryInterval = 30min;
constexpr Duration waitAfterObstacle = 30s;
/// Years of downtime must not write a row for every hour of them.
constexpr std::int64_t mostSkipsRecorded = 1000;

bool isPeriodOpen(const Period& period) {
    const IntentState state = period.intent.state;
    return isUnsent(state) || state == IntentState::InFlight || state == IntentState::Unknown;
}

void startNextPeriod(Schedule& schedule) {
    ++schedule.period;
    schedule.retryAt.reset();
}

[[noreturn]] void refuseInStatus(const Schedule& schedule) {
    throw OrderRefusal(Objection::WrongState, codes::scheduleInWrongStatus(nameOf(schedule.status)));
}

} // namespace

Schedule Schedules::current(const QString& id) {
    require(m_ledger.db.inTransaction(), "a schedule is read in the commit that changes it");
    Schedule schedule = m_store.find(id).value();
    const bool closed = closePeriod(schedule);
    const bool skipped = skipMissed(schedule);
    if (closed || skipped)
        save(schedule);
    return schedule;
}

Schedule Schedules::blank(const QString& key) {
    return {.id = newId("prp_", m_time.now, m_random), .key = key, .createdAt = m_time.now};
}

Schedule Schedules::changeable(const QString& id) {
    Schedule schedule = current(id);
    if (schedule.status == ScheduleStatus::Canceled)
        refuseInStatus(schedule);
    if (isBeingPaid(schedule))
        throw OrderRefusal(Objection::WrongState, codes::periodBeingPaid());
    return schedule;
}

void Schedules::setFirstDue(Schedule& schedule, std::optional<Timestamp> due) const {
    if (schedule.activatedAt)
        throw OrderRefusal(Objection::Invalid, codes::firstDueIsFixed());
    // A client may send its request again after a restore, when the first period has long been paid.
    if (due && *due <= m_time.now && !isPeriodRecovered(m_ledger, schedule, *due))
        throw OrderRefusal(Objection::Invalid, codes::firstDueIsPast());
    schedule.firstAt = due;
}

void Schedules::setNextDue(Schedule& schedule, std::optional<Timestamp> due) const {
    if (!schedule.activatedAt)
        throw OrderRefusal(Objection::Invalid, codes::nextDueNeedsActivation());
    const Timestamp earliest = schedule.paidUntil.value_or(std::min(*schedule.activatedAt, m_time.now));
    if (due && *due < earliest)
        throw OrderRefusal(Objection::Invalid, codes::nextDueTooEarly(toRfc3339(earliest)));
    schedule.dueAt = due.value_or(std::max(schedule.terms.firstDueAfter(m_time.now), earliest));
}

void Schedules::saveChange(Schedule& schedule, const QString& actor) {
    const std::optional<Schedule> before = m_store.find(schedule.id);
    retirePeriod(schedule, codes::scheduleChanged());
    save(schedule);
    const Address& destination = schedule.terms.destination;
    if (before && before->terms.destination != destination)
        m_ledger.events.append(EventKind::Configured, {.account = m_store.payerOf(schedule)},
                               {actor, codes::addressChanged(schedule.id, before->terms.destination, destination)});
}

void Schedules::activate(const QString& id, const QString& actor) {
    Schedule schedule = current(id);
    if (schedule.status == ScheduleStatus::Canceled)
        refuseInStatus(schedule);
    if (schedule.status == ScheduleStatus::PendingActivation)
        start(schedule, schedule.firstAt.value_or(schedule.terms.firstDueAfter(m_time.now)), actor);
}

void Schedules::resume(const QString& id, const QString& actor) {
    Schedule schedule = current(id);
    if (schedule.status == ScheduleStatus::Active)
        return;
    if (!schedule.activatedAt)
        refuseInStatus(schedule);
    Timestamp due = schedule.dueAt.value();
    while (due <= m_time.now)
        due = schedule.terms.periodsAfter(due, 1);
    start(schedule, due, actor);
}

void Schedules::start(Schedule& schedule, Timestamp due, const QString& actor) {
    schedule.status = ScheduleStatus::Active;
    schedule.dueAt = due;
    schedule.activatedAt = schedule.activatedAt.value_or(m_time.now);
    schedule.canceledAt.reset();
    save(schedule);
    m_ledger.events.append(EventKind::Configured, {}, {actor, codes::scheduleActive(schedule.id)});
}

void Schedules::cancel(const QString& id, const QString& actor) {
    Schedule schedule = current(id);
    if (schedule.status == ScheduleStatus::Canceled)
        return;
    const Reason reason = codes::scheduleCancelled(id);
    const auto period = m_store.periodOf(schedule);
    const bool isUnsigned = period && isUnsent(period->intent.state);
    if (isUnsigned)
        m_store.markSkipped(m_store.lastQueued(schedule).value().id, reason);
    if (period && isPeriodOpen(*period) && !isUnsigned) {
        // Its due time has surely passed, whatever the calendar says just now.
        const bool stopped = m_ledger.intents.setDeadline(period->intent, period->dueAt);
        require(stopped, "a period that was read in this commit has not changed");
    } else {
        retirePeriod(schedule, reason);
    }
    m_ledger.approvals.renewChanged();
    schedule.status = ScheduleStatus::Canceled;
    schedule.canceledAt = m_time.now;
    save(schedule);
    m_ledger.events.append(EventKind::Configured, {}, {actor, reason});
}

bool Schedules::isTimeToTry(const Schedule& schedule) const {
    return schedule.nextDue() && hasCome(*schedule.dueAt) && hasCome(schedule.retryAt.value_or(*schedule.dueAt));
}

Schedule Schedules::collectable(const QString& id) {
    Schedule schedule = current(id);
    if (schedule.status != ScheduleStatus::Active)
        refuseInStatus(schedule);
    if (isBeingPaid(schedule))
        throw OrderRefusal(Objection::WrongState, codes::periodBeingPaid());
    const Timestamp due = *schedule.dueAt;
    if (due > m_time.now)
        throw OrderRefusal(Objection::Invalid, codes::periodNotDue(toRfc3339(due)));
    if (!hasCome(due))
        throw NoAnswer(codes::timeNotWitnessed());
    return schedule;
}

Schedule Schedules::stillCollectable(const Schedule& planned, const Payment& payment) {
    Schedule schedule = collectable(planned.id);
    if (schedule.terms != planned.terms || schedule.period != planned.period || schedule.dueAt != planned.dueAt)
        throw OrderRefusal(Objection::WrongState, codes::scheduleChangedMeanwhile());
    requireNoMovedPeriod(m_ledger, schedule, payment);
    return schedule;
}

QString Schedules::recordQueued(Schedule& schedule, IntentId intent, const QString& transfer) {
    if (const auto period = m_store.periodOf(schedule))
        require(period->intent.id == intent, "a period has one intent");
    else
        m_store.addPeriod(schedule, intent);
    return recordAttempt(schedule, {.transfer = transfer});
}

bool Schedules::recordRefusal(const Schedule& tried, const Reason& why, bool isObstacle) {
    Schedule schedule = current(tried.id);
    if (schedule.nextDue() != tried.dueAt || schedule.terms != tried.terms || schedule.retryAt != tried.retryAt)
        return false;
    if (isObstacle) {
        schedule.retryAt = m_time.now + waitAfterObstacle;
        m_store.put(schedule);
    } else {
        recordAttempt(schedule, {.status = PaymentStatus::Failed, .error = why});
    }
    return true;
}

bool Schedules::isBeingPaid(const Schedule& schedule) const {
    const auto period = m_store.periodOf(schedule);
    return period && isPeriodOpen(*period);
}

/// Moves on from a period that has paid, or whose time is over. False if there is none.
bool Schedules::closePeriod(Schedule& schedule) {
    const auto period = m_store.periodOf(schedule);
    if (!period || isPeriodOpen(*period))
        return false;
    const Timestamp end = schedule.terms.periodsAfter(period->dueAt, 1);
    const bool willBeTriedAgain =
        period->intent.state == IntentState::Failed && schedule.nextDue() == period->dueAt && !hasCome(end);
    if (willBeTriedAgain)
        return false;
    schedule.dueAt = std::max(*schedule.dueAt, end);
    if (period->intent.state == IntentState::Paid) {
        schedule.paidUntil = end;
        startNextPeriod(schedule);
    } else {
        retirePeriod(schedule, codes::periodOver());
    }
    return true;
}

/// After downtime only the latest due period is paid. False if none was missed.
bool Schedules::skipMissed(Schedule& schedule) {
    const ScheduleTerms& terms = schedule.terms;
    if (!schedule.nextDue() || m_store.periodOf(schedule))
        return false;
    std::int64_t missed = 0;
    for (Timestamp end = terms.periodsAfter(*schedule.dueAt, 1); hasCome(end); end = terms.periodsAfter(end, 1))
        ++missed;
    std::int64_t skipped = 0;
    // A period that the chain shows as paid was not missed. Collecting it credits that payment.
    while (skipped < missed && !isPeriodRecovered(m_ledger, schedule, *schedule.dueAt)) {
        if (missed - skipped <= mostSkipsRecorded)
            record(schedule, {.status = PaymentStatus::Skipped, .error = codes::periodMissed()});
        schedule.dueAt = terms.periodsAfter(*schedule.dueAt, 1);
        startNextPeriod(schedule);
        ++skipped;
    }
    if (skipped > 0)
        m_ledger.events.append(EventKind::Cancelled, {.account = m_store.payerOf(schedule)},
                               {"scheduler", codes::periodsSkipped(schedule.id, skipped)});
    return skipped > 0;
}

/// Closes a period that has not paid, and never will. Its due time goes on under the next number.
void Schedules::retirePeriod(Schedule& schedule, const Reason& reason) {
    const auto period = m_store.periodOf(schedule);
    schedule.retryAt.reset();
    if (!period)
        return;
    const Intent& intent = period->intent;
    // A cancelled intent holds a person's note, which is not for a client.
    const Reason why = intent.state == IntentState::Failed ? intent.error : reason;
    m_listener.attemptEnded(m_store.lastQueued(schedule).value().transfer, why);
    // Replaced is the one withdrawal that no retry undoes.
    if (intent.withdrawal != Withdrawal::Replaced) {
        const bool retired = m_ledger.intents.cancel(intent, Withdrawal::Replaced, {"scheduler", reason});
        require(retired, "only a period that cannot pay is retired");
    }
    startNextPeriod(schedule);
}

/// Records a try at the due period, and puts off the scheduler's next.
QString Schedules::recordAttempt(Schedule& schedule, Collection attempt) {
    schedule.retryAt = std::min(m_time.now + periodRetryInterval, schedule.terms.periodsAfter(*schedule.dueAt, 1));
    save(schedule);
    return record(schedule, std::move(attempt));
}

QString Schedules::record(const Schedule& schedule, Collection attempt) {
    attempt.createdAt = m_time.now;
    attempt.id = newId("psca_", attempt.createdAt, m_random);
    attempt.schedule = schedule.id;
    attempt.period = schedule.period;
    attempt.mint = schedule.terms.mint;
    attempt.amount = schedule.terms.amount;
    attempt.dueAt = *schedule.dueAt;
    m_store.add(attempt);
    return attempt.id;
}

void Schedules::save(Schedule& schedule) {
    schedule.updatedAt = m_time.now;
    m_listener.beforeSaving(schedule);
    m_store.put(schedule);
}

} // namespace landfall
