#include "engine/api/Scheduler.h"

#include "engine/api/Admission.h"
#include "engine/api/Schedules.h"
#include "engine/domain/codes/ApiCodes.h"
#include "engine/solana/SolanaCodes.h"

namespace landfall::api {
namespace {

constexpr std::size_t schedulesAtOnce = 16;
constexpr int snapshotsForgottenAtOnce = 2000;
/// After a locked keystore, a quarantine or a silent endpoint, which say nothing about the period itself.
constexpr Duration waitAfterObstacle = 30s;

Schedule collectable(Context& api, const QString& id) {
    Schedules schedules(api.stores);
    Schedule schedule = schedules.current(id);
    if (schedule.status != ScheduleStatus::Active)
        throw ApiError(Code::Conflict, fill("The recurring payment is %1, not active.", nameOf(schedule.status)));
    if (schedules.isBeingPaid(schedule))
        throw ApiError(Code::Conflict, "Its period is being paid already.");
    if (api.now() < *schedule.dueAt)
        throw ApiError(Code::BadRequest, fill("Nothing is due until %1.", toRfc3339(*schedule.dueAt)));
    return schedule;
}

QString storePeriod(Context& api, const Schedule& admitted, const Order& order, Payment payment, const Origin& origin) {
    Schedule schedule = collectable(api, admitted.id);
    if (schedule.terms != admitted.terms)
        throw ApiError(Code::Conflict, "The recurring payment was changed meanwhile. Send the request again.");
    const Timestamp now = api.now();
    Transfer transfer{.id = newId("xfr_", now),
                      .wallet = order.wallet,
                      .origin = origin,
                      .counterparty = schedule.terms.counterparty,
                      .destination = schedule.terms.destination,
                      .mint = order.mint,
                      .amount = schedule.terms.amount,
                      .createdAt = now};
    if (const auto failed = api.stores.schedules.periodOf(schedule)) {
        api.stores.transfers.close(api.stores.schedules.lastQueued(schedule)->transfer, failed->intent.error);
        transfer.intent = failed->intent.id;
        transfer.after = failed->intent.transaction.value_or(TransactionId());
        requeue(api, order, failed->intent, payment, origin);
    } else {
        payment.reference = fill("rp:%1:%2", schedule.id, schedule.period);
        transfer.intent = queue(api, order, {std::move(payment)}, origin).front();
        api.stores.schedules.addPeriod(schedule, transfer.intent);
    }
    api.stores.transfers.add(transfer);
    return Schedules(api.stores).recordAttempt(schedule, {.transfer = transfer.id});
}

bool isObstacle(const ApiError& error) {
    return statusOf(error.code) >= 500 || error.code == Code::WalletQuarantined;
}

/// Nothing is recorded if the schedule was collected or changed meanwhile.
void recordRefusal(Context& api, const Schedule& tried, const ApiError& refusal) {
    Schedules schedules(api.stores);
    Schedule schedule = schedules.current(tried.id);
    if (schedule.nextDue() != tried.dueAt || schedule.terms != tried.terms || schedule.retryAt != tried.retryAt)
        return;
    api.options.warn(codes::periodWaits(schedule.id, refusal.reason()));
    if (isObstacle(refusal)) {
        schedule.retryAt = api.now() + waitAfterObstacle;
        api.stores.schedules.put(schedule);
    } else {
        schedules.recordAttempt(schedule, {.status = PaymentStatus::Failed,
                                           .error = codes::labelled(nameOf(refusal.code), refusal.reason())});
    }
}

Task<> tend(Context& api, QString id) {
    Schedule schedule;
    const std::function<void()> catchUp = [&] { schedule = Schedules(api.stores).current(id); };
    co_await api.commits.write(catchUp);
    const Timestamp now = api.now();
    if (api.stage != Stage::Serving || !schedule.nextDue() ||
        now < std::max(*schedule.dueAt, schedule.retryAt.value_or(now)))
        co_return;
    std::optional<ApiError> refusal;
    try {
        const Origin nobody;
        const std::function<void()> store = co_await admitPeriod(api, id, nobody);
        co_await api.commits.write(store);
    } catch (const ApiError& error) {
        refusal.emplace(error);
    }
    if (refusal && refusal->code != Code::Conflict) {
        const std::function<void()> note = [&] { recordRefusal(api, schedule, *refusal); };
        co_await api.commits.write(note);
    }
}

} // namespace

Task<Effect> admitPeriod(Context& api, QString scheduleId, Origin origin) {
    const Schedule schedule = collectable(api, scheduleId);
    activeAccount(api, schedule.terms.account);
    const Order order = orderOf(schedule.terms);
    const Plan plan = co_await admit(api, order);
    Effect effect = [&api, schedule, order, origin, payment = plan.payment(0)] {
        return storePeriod(api, schedule, order, payment, origin);
    };
    co_return ifStillFunded(api, plan, effect);
}

Task<> runScheduler(Context& api) {
    Duration pause = api.options.scheduleInterval;
    while (true) {
        co_await api.clock.sleep(std::exchange(pause, api.options.scheduleInterval));
        if (api.stage != Stage::Serving)
            co_return;
        try {
            const QStringList ids = api.stores.schedules.needingWork(api.now());
            const std::function<Task<>(std::size_t)> step = [&](std::size_t i) {
                return tend(api, ids.at(qsizetype(i)));
            };
            co_await forEachConcurrently(ids.size(), schedulesAtOnce, step);
            api.stores.requests.forgetOld(api.now(), snapshotsForgottenAtOnce);
        } catch (const std::exception& failure) {
            api.options.warn(codes::schedulesHeldUp(reasonOf(failure)));
            pause = waitAfterObstacle;
        }
    }
}

} // namespace landfall::api
