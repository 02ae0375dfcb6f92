#include "engine/api/payments/Scheduler.h"

#include "engine/api/payments/Admission.h"
#include "engine/api/payments/Mirrors.h"
#include "engine/domain/codes/ApiCodes.h"
#include "engine/solana/SolanaCodes.h"

namespace landfall::api {
namespace {

constexpr std::size_t schedulesAtOnce = 16;
constexpr int snapshotsForgottenAtOnce = 2000;
constexpr Duration restAfterFailure = 30s;

QString storePeriod(Stores& stores, const Schedule& planned, const OrderPlan& plan, const Origin& origin) {
    Schedules schedules = schedulesOf(stores);
    Schedule schedule = schedules.stillCollectable(planned, plan.payments.front());
    const Timestamp now = stores.ledger.events.now();
    Transfer transfer{.id = stores.commit().newId("xfr_", now),
                      .wallet = schedule.terms.wallet,
                      .origin = origin,
                      .counterparty = schedule.terms.counterparty,
                      .destination = schedule.terms.destination,
                      .mint = schedule.terms.mint,
                      .amount = schedule.terms.amount,
                      .createdAt = now};
    if (const auto& failed = plan.order.payments.front().failed) {
        stores.transfers.close(stores.schedules.lastQueued(schedule).value().transfer, failed->error);
        transfer.after = failed->transaction.value_or(TransactionId());
    }
    transfer.intent = queue(stores, plan, origin).front();
    stores.transfers.add(transfer);
    return schedules.recordQueued(schedule, transfer.intent, transfer.id);
}

/// It says nothing about the period itself: a locked keystore, a quarantine, a silent endpoint, a person's decision.
bool isObstacle(const HttpError& error) {
    return statusOf(error.code) >= statusOf(Code::RateLimited) || error.code == Code::WalletQuarantined ||
           error.code == Code::Conflict;
}

Task<> collectIfDue(Context& api, QString id) {
    Schedule schedule;
    bool isDue = false;
    const Context::Change catchUp = [&](Stores& stores) {
        Schedules schedules = schedulesOf(stores);
        schedule = schedules.current(id);
        isDue = schedules.isTimeToTry(schedule);
    };
    co_await api.commit(catchUp);
    if (api.stage != Stage::Serving || !isDue)
        co_return;
    std::optional<HttpError> refusal;
    try {
        const Origin nobody;
        const Context::Change store = co_await admitPeriod(api, id, nobody);
        co_await api.commit(store);
        co_return;
    } catch (const Refusal& thrown) {
        refusal.emplace(asHttpError(thrown));
    }
    const Context::Change record = [&](Stores& stores) {
        const Reason why = codes::labelled(nameOf(refusal->code), refusal->reason());
        if (schedulesOf(stores).recordRefusal(schedule, why, isObstacle(*refusal)))
            api.options.warn(codes::periodWaits(schedule.id, refusal->reason()));
    };
    co_await api.commit(record);
}

Task<> takeSchedulersTurn(Context& api) {
    co_await api.service.checkTime();
    const std::optional<Timestamp> now = api.service.time().reached;
    if (!now)
        co_return;
    const QStringList ids = api.stores.schedules.needingWork(*now);
    const std::function<Task<>(std::size_t)> step = [&](std::size_t i) {
        return collectIfDue(api, ids.at(qsizetype(i)));
    };
    co_await forEachConcurrently(ids.size(), schedulesAtOnce, step);
    const std::vector<RequestId> old = api.stores.requests.withOldSnapshots(*now, snapshotsForgottenAtOnce);
    if (!old.empty())
        api.commitNow([&](Stores& stores) { stores.requests.forget(old); });
}

} // namespace

Task<Effect> admitPeriod(Context& api, QString scheduleId, Origin origin) {
    co_await api.service.checkTime();
    Schedule schedule;
    api.commitNow([&](Stores& stores) { schedule = schedulesOf(stores).collectable(scheduleId); });
    activeAccount(api, schedule.terms.account);
    Order order = orderOf(api, schedule.terms);
    order.token = schedule.token;
    order.identity = schedule.debtDueAt(*schedule.dueAt);
    if (const auto period = api.stores.schedules.periodOf(schedule))
        order.payments.front().failed = period->intent;
    OrderPlan plan = co_await admit(api, order);
    plan.payments.front().reference = fill("rp:%1:%2", schedule.id, schedule.period);
    Effect effect = [schedule, origin, plan = std::move(plan)](Stores& stores) {
        return storePeriod(stores, schedule, plan, origin);
    };
    co_return effect;
}

Task<> runScheduler(Context& api) {
    // The time is witnessed from the start, so that the monotonic clock can speak against a later leap.
    co_await api.service.checkTime();
    Duration rest = api.options.scheduleInterval;
    while (true) {
        co_await api.clock.sleep(rest);
        if (api.stage != Stage::Serving)
            co_return;
        try {
            co_await takeSchedulersTurn(api);
            rest = api.options.scheduleInterval;
        } catch (const std::exception& failure) {
            api.options.warn(codes::schedulesHeldUp(reasonOf(failure)));
            rest = restAfterFailure;
        }
    }
}

} // namespace landfall::api
