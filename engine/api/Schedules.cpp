#include "engine/api/Schedules.h"

#include "engine/api/Documents.h"
#include "engine/domain/codes/ApiCodes.h"

namespace landfall::api {
namespace {

/// A clock that leaps by years must not write a row for every hour of them.
constexpr std::int64_t mostSkipsRecorded = 1000;

bool isOpenIntent(const Intent& intent) {
    return intent.state == IntentState::Pending || intent.state == IntentState::InFlight ||
           intent.state == IntentState::Unknown;
}

void startNextPeriod(Schedule& schedule) {
    ++schedule.period;
    schedule.retryAt.reset();
}

} // namespace

Schedule Schedules::current(const QString& id) {
    Database::Transaction transaction(m_stores.ledger.db);
    Schedule schedule = m_stores.schedules.find(id).value();
    const bool closed = closePeriod(schedule);
    if (skipMissed(schedule) || closed)
        save(schedule);
    transaction.commit();
    return schedule;
}

bool Schedules::closePeriod(Schedule& schedule) {
    const auto period = m_stores.schedules.periodOf(schedule);
    if (!period || isOpenIntent(period->intent))
        return false;
    const Timestamp end = period->dueAt + schedule.terms.period();
    if (period->intent.state == IntentState::Failed && schedule.nextDue() == period->dueAt && now() < end)
        return false; // It will be tried again.
    schedule.dueAt = std::max(*schedule.dueAt, end);
    if (period->intent.state == IntentState::Paid) {
        schedule.paidUntil = end;
        startNextPeriod(schedule);
    } else {
        retirePeriod(schedule, codes::periodOver());
    }
    return true;
}

bool Schedules::skipMissed(Schedule& schedule) {
    const Duration period = schedule.terms.period();
    const std::int64_t missed = schedule.nextDue() ? (now() - *schedule.dueAt) / period : 0;
    if (missed <= 0 || m_stores.schedules.periodOf(schedule))
        return false;
    const std::int64_t unrecorded = std::max<std::int64_t>(missed - mostSkipsRecorded, 0);
    *schedule.dueAt += unrecorded * period;
    schedule.period += unrecorded;
    for (std::int64_t i = unrecorded; i < missed; ++i) {
        record(schedule,
               {.status = PaymentStatus::Skipped, .error = "The next period fell due before this one was paid."});
        *schedule.dueAt += period;
        startNextPeriod(schedule);
    }
    m_stores.ledger.events.append(EventKind::Cancelled,
                                  {.account = m_stores.wallets.find(schedule.terms.wallet)->address},
                                  {"scheduler", codes::periodsSkipped(schedule.id, missed)});
    return true;
}

void Schedules::retirePeriod(Schedule& schedule, const Reason& reason) {
    const auto period = m_stores.schedules.periodOf(schedule);
    schedule.retryAt.reset();
    if (!period)
        return;
    const Intent& intent = period->intent;
    m_stores.transfers.close(m_stores.schedules.lastQueued(schedule)->transfer,
                             intent.error.isEmpty() ? reason : intent.error);
    // Replaced is the one withdrawal that no retry undoes.
    require(intent.withdrawal == Withdrawal::Replaced ||
                m_stores.ledger.intents.cancel(intent, Withdrawal::Replaced, {"scheduler", reason}),
            "only a period that cannot pay is retired");
    startNextPeriod(schedule);
}

void Schedules::cancel(const QString& id, const QString& actor) {
    Database::Transaction transaction(m_stores.ledger.db);
    Schedule schedule = current(id);
    if (schedule.status != ScheduleStatus::Canceled) {
        const Reason reason = codes::scheduleCancelled(id);
        const auto period = m_stores.schedules.periodOf(schedule);
        if (period && period->intent.state == IntentState::Pending)
            m_stores.schedules.markSkipped(m_stores.schedules.lastQueued(schedule)->id, reason);
        if (period && (period->intent.state == IntentState::InFlight || period->intent.state == IntentState::Unknown))
            m_stores.ledger.intents.setDeadline(period->intent, now());
        else
            retirePeriod(schedule, reason);
        schedule.status = ScheduleStatus::Canceled;
        schedule.canceledAt = now();
        save(schedule);
        m_stores.ledger.events.append(EventKind::Configured, {}, {actor, reason});
    }
    transaction.commit();
}

bool Schedules::isBeingPaid(const Schedule& schedule) const {
    const auto period = m_stores.schedules.periodOf(schedule);
    return period && isOpenIntent(period->intent);
}

QString Schedules::record(const Schedule& schedule, Collection attempt) {
    attempt.createdAt = now();
    attempt.id = newId("psca_", attempt.createdAt);
    attempt.schedule = schedule.id;
    attempt.period = schedule.period;
    attempt.mint = schedule.terms.mint;
    attempt.amount = schedule.terms.amount;
    attempt.dueAt = *schedule.dueAt;
    m_stores.schedules.add(attempt);
    return attempt.id;
}

QString Schedules::recordAttempt(Schedule& schedule, Collection attempt) {
    schedule.retryAt = std::min(now() + retryInterval, *schedule.dueAt + schedule.terms.period());
    save(schedule);
    return record(schedule, std::move(attempt));
}

void Schedules::save(Schedule& schedule) {
    schedule.updatedAt = now();
    if (schedule.activatedAt)
        mirror(schedule);
    m_stores.schedules.put(schedule);
}

void Schedules::mirror(Schedule& schedule) {
    const auto reflect = [&](DocumentKind kind, QString& id, Json members) {
        members["landfall"] = object({{"recurringPaymentId", schedule.id}});
        id = saveDocument(m_stores, kind, id.isEmpty() ? newDocument(m_stores, kind) : document(m_stores, kind, id),
                          members);
    };
    const Terms& terms = schedule.terms;
    const Address source = m_stores.wallets.find(terms.wallet)->address;
    const bool active = schedule.status == ScheduleStatus::Active;
    reflect(DocumentKind::Plan, schedule.plan,
            object({{"ownerCustodyWalletId", terms.wallet},
                    {"ownerAddress", source},
                    {"token", terms.mint},
                    {"amount", terms.amount},
                    {"periodHours", terms.periodHours},
                    {"destinationAddress", terms.destination},
                    {"metadataUri", schedule.metadataUri},
                    {"status", active ? "active" : "archived"}}));
    reflect(DocumentKind::Subscription, schedule.subscription,
            object({{"planId", schedule.plan},
                    {"counterpartyId", terms.counterparty},
                    {"subscriberAddress", source},
                    {"status", schedule.status},
                    {"currentPeriodStartAt", active ? toJson(*schedule.dueAt - terms.period()) : Json()},
                    {"nextCollectionDueAt", schedule.nextDue()},
                    {"canceledAt", schedule.canceledAt}}));
}

} // namespace landfall::api
