#include "engine/api/Admission.h"
#include "engine/api/Route.h"
#include "engine/api/Scheduler.h"
#include "engine/api/Schedules.h"
#include "engine/api/Views.h"
#include "engine/domain/codes/ApiCodes.h"

namespace landfall::api {
namespace {

[[noreturn]] void refuseInStatus(const Schedule& schedule) {
    throw ApiError(Code::Conflict,
                   fill("That cannot be done while the recurring payment is %1.", nameOf(schedule.status)));
}

Terms amendedTerms(const ApiCall& call, Terms terms) {
    const Json& body = call.body;
    if (body.contains("sourceCustodyWalletId"))
        terms.wallet = activeWallet(call.api, textOf(body, "sourceCustodyWalletId")).id;
    if (body.contains("counterpartyAccountId")) {
        terms.account = textOf(body, "counterpartyAccountId");
        const SavedAccount account = activeAccount(call.api, terms.account);
        terms.counterparty = account.counterparty;
        terms.destination = account.address;
    } else if (body.contains("counterpartyId")) {
        throw ApiError(Code::BadRequest, "counterpartyId needs a counterpartyAccountId with it.");
    }
    if (body.contains("token"))
        terms.mint = mintOf(call.api, textOf(body, "token"));
    if (body.contains("amount"))
        terms.amount = textOf(body, "amount");
    terms.periodHours = body.value("periodHours", terms.periodHours);
    return terms;
}

void amendTimes(const ApiCall& call, Schedule& schedule) {
    const Timestamp now = call.api.now();
    if (call.body.contains("firstCollectionAt")) {
        schedule.firstAt = timeOf(call.body, "firstCollectionAt");
        if (schedule.activatedAt)
            throw ApiError(Code::BadRequest, "firstCollectionAt is fixed once activated. Set nextCollectionDueAt.");
        if (schedule.firstAt && *schedule.firstAt <= now)
            throw ApiError(Code::BadRequest, "firstCollectionAt must be in the future.");
    }
    if (call.body.contains("nextCollectionDueAt")) {
        if (!schedule.activatedAt)
            throw ApiError(Code::BadRequest, "nextCollectionDueAt needs an activation. Set firstCollectionAt.");
        const Timestamp earliest = schedule.paidUntil.value_or(*schedule.activatedAt);
        schedule.dueAt =
            timeOf(call.body, "nextCollectionDueAt").value_or(std::max(now + schedule.terms.period(), earliest));
        if (*schedule.dueAt < earliest)
            throw ApiError(Code::BadRequest, fill("nextCollectionDueAt must not be before %1.", toRfc3339(earliest)));
    }
}

/// The schedule that the request names, or a blank one for a create.
Schedule scheduleToAmend(const ApiCall& call) {
    if (call.resource.isEmpty()) {
        const Timestamp now = call.api.now();
        return {.id = newId("prp_", now), .createdAt = now};
    }
    Schedules schedules(call.api.stores);
    Schedule schedule = schedules.current(call.resource);
    if (schedule.status == ScheduleStatus::Canceled)
        refuseInStatus(schedule);
    if (schedules.isBeingPaid(schedule))
        throw ApiError(Code::Conflict, "A period is being paid. Send the request again once it has settled.");
    return schedule;
}

Schedule amended(const ApiCall& call, Schedule schedule) {
    schedule.terms = amendedTerms(call, schedule.terms);
    amendTimes(call, schedule);
    if (call.body.contains("metadataUri"))
        schedule.metadataUri = textOf(call.body, "metadataUri");
    return schedule;
}

QString storeAmendment(const ApiCall& call, const Schedule& checked) {
    Schedule schedule = amended(call, scheduleToAmend(call));
    if (schedule.terms != checked.terms)
        throw ApiError(Code::Conflict, "The recurring payment was changed meanwhile. Send the request again.");
    schedule.tokenAccount = checked.tokenAccount;
    Schedules schedules(call.api.stores);
    schedules.retirePeriod(schedule, codes::scheduleChanged());
    schedules.save(schedule);
    return schedule.id;
}

/// Serves both create and PATCH. Only the chain knows the mint's decimals, so a new payment is priced first.
Task<Effect> admitAmendment(ApiCall& call) {
    const Schedule before = scheduleToAmend(call);
    Schedule checked = amended(call, before);
    const auto paymentIn = [](const Terms& terms) { return std::tie(terms.destination, terms.mint, terms.amount); };
    if (paymentIn(checked.terms) != paymentIn(before.terms)) {
        const Order order = orderOf(checked.terms);
        const Plan plan = co_await price(call.api, order);
        const auto destination = plan.payment(0).destination;
        checked.tokenAccount = destination ? std::optional(destination->account) : std::nullopt;
    }
    Effect effect = [&call, checked] { return storeAmendment(call, checked); };
    co_return effect;
}

/// Makes a schedule active if it is in the status `from`, with the due time that `firstDue` gives.
QString startSchedule(const ApiCall& call, ScheduleStatus from, Timestamp (*firstDue)(const Schedule&, Timestamp now)) {
    Schedules schedules(call.api.stores);
    Schedule schedule = schedules.current(call.resource);
    if (schedule.status == ScheduleStatus::Active)
        return schedule.id;
    if (schedule.status != from || (from == ScheduleStatus::Canceled && !schedule.activatedAt))
        refuseInStatus(schedule);
    activeWallet(call.api, schedule.terms.wallet);
    activeAccount(call.api, schedule.terms.account);
    const Timestamp now = call.api.now();
    schedule.status = ScheduleStatus::Active;
    schedule.dueAt = firstDue(schedule, now);
    schedule.activatedAt = schedule.activatedAt.value_or(now);
    schedule.canceledAt.reset();
    schedules.save(schedule);
    call.api.ledger.events.append(EventKind::Configured, {}, {call.credential.id, codes::scheduleActive(schedule.id)});
    return schedule.id;
}

QString activateSchedule(ApiCall& call) {
    return startSchedule(call, ScheduleStatus::PendingActivation, [](const Schedule& schedule, Timestamp now) {
        return schedule.firstAt.value_or(now + schedule.terms.period());
    });
}

QString resumeSchedule(ApiCall& call) {
    return startSchedule(call, ScheduleStatus::Canceled, [](const Schedule& schedule, Timestamp now) {
        const Timestamp due = *schedule.dueAt;
        return due > now ? due : due + ((now - due) / schedule.terms.period() + 1) * schedule.terms.period();
    });
}

QString cancelSchedule(ApiCall& call) {
    Schedules(call.api.stores).cancel(call.resource, call.credential.id);
    return call.resource;
}

Task<Effect> admitCollect(ApiCall& call) {
    return admitPeriod(call.api, call.resource, call.origin());
}

Transfer transferOfAttempt(const ApiCall& call) {
    const Stores& stores = call.api.stores;
    return stores.transfers.find(stores.schedules.findCollection(call.resource)->transfer).value();
}

bool isAttemptFinal(const ApiCall& call) {
    return transferOfAttempt(call).standing.isFinal();
}

Json showCollected(ApiCall& call) {
    Stores& stores = call.api.stores;
    const Collection attempt = stores.schedules.findCollection(call.resource).value();
    return object({{"transfer", showOutcome(stores, transferOfAttempt(call))},
                   {"recurringPayment", showSchedule(stores, Schedules(stores).current(attempt.schedule))},
                   {"collectionAttempt", showCollection(stores, attempt)}});
}

Json getSchedule(ApiCall& call) {
    return object(
        {{"recurringPayment", showSchedule(call.api.stores, Schedules(call.api.stores).current(call.resource))}});
}

Listing<Json> listSchedules(const Stores& stores, const Search& search) {
    const ScheduleFilter filter{.counterparty = textOf(search.query, "counterpartyId"),
                                .status = textOf(search.query, "status")};
    return shown(stores.schedules.list(filter, search.page),
                 [&](const Schedule& schedule) { return showSchedule(stores, schedule); });
}

Route scheduleAction(std::string_view name, QString (*act)(ApiCall&)) {
    return {.name = name, .role = Role::Developer, .keyUse = KeyUse::Required, .act = act, .show = getSchedule};
}

} // namespace

std::vector<Route> scheduleRoutes() {
    return {{.name = "POST /v1/payments/recurring-payments",
             .role = Role::Developer,
             .keyUse = KeyUse::Required,
             .status = 201,
             .admit = admitAmendment,
             .show = getSchedule},
            {.name = "PATCH /v1/payments/recurring-payments/{id}",
             .role = Role::Developer,
             .keyUse = KeyUse::Required,
             .admit = admitAmendment,
             .show = getSchedule},
            scheduleAction("POST /v1/payments/recurring-payments/{id}/activate", activateSchedule),
            scheduleAction("POST /v1/payments/recurring-payments/{id}/cancel", cancelSchedule),
            scheduleAction("POST /v1/payments/recurring-payments/{id}/resume", resumeSchedule),
            {.name = "POST /v1/payments/recurring-payments/{id}/collect",
             .role = Role::Developer,
             .keyUse = KeyUse::Required,
             .admit = admitCollect,
             .isSettled = isAttemptFinal,
             .show = showCollected},
            {.name = "GET /v1/payments/recurring-payments/{id}", .show = getSchedule},
            {.name = "GET /v1/payments/recurring-payments", .list = listSchedules, .plural = "recurringPayments"}};
}

} // namespace landfall::api
