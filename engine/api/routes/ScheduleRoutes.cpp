#include "engine/api/payments/Admission.h"
#include "engine/api/payments/Mirrors.h"
#include "engine/api/payments/Scheduler.h"
#include "engine/api/routing/Route.h"
#include "engine/api/views/Views.h"
#include "engine/domain/codes/ApiCodes.h"

namespace landfall::api {
namespace {

void amendPeriod(const Json& body, ScheduleTerms& terms) {
    // A monthly schedule shows this, since the platform's clients expect a number.
    constexpr int hoursOfAverageMonth = 730;
    const Json& day = memberOf(memberOf(body, "landfall"), "dayOfMonth");
    const Json& hours = memberOf(body, "periodHours");
    const bool hasNoPeriod = day.is_null() && hours.is_null() && terms.periodHours == 0;
    if (hasNoPeriod || (!day.is_null() && !hours.is_null()))
        throw HttpError(Code::BadRequest, "Give either periodHours or landfall.dayOfMonth.",
                        {{"field", "body.periodHours"}});
    if (!day.is_null()) {
        terms.periodHours = hoursOfAverageMonth;
        terms.dayOfMonth = day.get<int>();
    } else if (!hours.is_null()) {
        terms.periodHours = hours.get<int>();
        terms.dayOfMonth.reset();
    }
}

ScheduleTerms amendedTerms(const RouteCall& call, ScheduleTerms terms) {
    const Json& body = call.body;
    if (body.contains("sourceCustodyWalletId"))
        terms.wallet = activeWallet(call.api, textOf(body, "sourceCustodyWalletId")).id;
    if (body.contains("counterpartyAccountId")) {
        terms.account = textOf(body, "counterpartyAccountId");
        const SavedAccount account = activeAccount(call.api, terms.account);
        terms.counterparty = account.counterparty;
        terms.destination = account.address;
    } else if (body.contains("counterpartyId")) {
        throw HttpError(Code::BadRequest, "counterpartyId needs a counterpartyAccountId with it.");
    }
    if (body.contains("token"))
        terms.mint = mintOf(call.api, textOf(body, "token"));
    if (body.contains("amount"))
        terms.amount = textOf(body, "amount");
    amendPeriod(body, terms);
    return terms;
}

/// The schedule that the request names, or a blank one for a create.
Schedule scheduleToAmend(const RouteCall& call, Schedules& schedules) {
    return call.resource.isEmpty() ? schedules.blank(call.key) : schedules.changeable(call.resource);
}

Schedule amended(const RouteCall& call, const Schedules& schedules, Schedule schedule) {
    schedule.terms = amendedTerms(call, schedule.terms);
    if (call.body.contains("firstCollectionAt"))
        schedules.setFirstDue(schedule, timeOf(call.body, "firstCollectionAt"));
    if (call.body.contains("nextCollectionDueAt"))
        schedules.setNextDue(schedule, timeOf(call.body, "nextCollectionDueAt"));
    if (call.body.contains("metadataUri"))
        schedule.metadataUri = textOf(call.body, "metadataUri");
    return schedule;
}

QString storeAmendment(const RouteCall& call, Stores& stores, const Schedule& checked) {
    Schedules schedules = schedulesOf(stores);
    Schedule schedule = amended(call, schedules, scheduleToAmend(call, schedules));
    if (schedule.terms != checked.terms)
        throw HttpError(Code::Conflict, codes::scheduleChangedMeanwhile());
    schedule.tokenAccount = checked.tokenAccount;
    schedule.token = call.credential.name;
    schedules.saveChange(schedule, call.credential.id);
    return schedule.id;
}

/// Serves both create and PATCH. Only the chain knows the mint's decimals, so a new payment is priced first.
Task<Effect> admitAmendment(RouteCall& call) {
    co_await call.api.service.checkTime();
    Schedule before;
    Schedule checked;
    call.api.commitNow([&](Stores& stores) {
        Schedules schedules = schedulesOf(stores);
        before = scheduleToAmend(call, schedules);
        checked = amended(call, schedules, before);
    });
    const auto paymentIn = [](const ScheduleTerms& terms) {
        return std::tie(terms.destination, terms.mint, terms.amount);
    };
    if (paymentIn(checked.terms) != paymentIn(before.terms)) {
        const Order order = orderOf(call.api, checked.terms);
        const OrderPlan plan = co_await call.api.service.price(order);
        const auto& destination = plan.payments.front().destination;
        checked.tokenAccount = destination ? std::optional(destination->account) : std::nullopt;
    }
    Effect effect = [&call, checked](Stores& stores) { return storeAmendment(call, stores, checked); };
    co_return effect;
}

/// Serves both activate and resume, which count a due time from now.
template <void (Schedules::*Start)(const QString& id, const QString& actor)>
Task<Effect> admitStart(RouteCall& call) {
    co_await call.api.service.checkTime();
    Effect effect = [&call](Stores& stores) {
        const Schedule before = stores.schedules.find(call.resource).value();
        (schedulesOf(stores).*Start)(call.resource, call.credential.id);
        // These come second so that a wrong status is the first thing refused. Their refusal undoes the start.
        if (before.status != ScheduleStatus::Active) {
            activeWallet(call.api, before.terms.wallet);
            activeAccount(call.api, before.terms.account);
        }
        return call.resource;
    };
    co_return effect;
}

QString cancelRecurring(RouteCall& call, Stores& stores) {
    schedulesOf(stores).cancel(call.resource, call.credential.id);
    return call.resource;
}

Task<Effect> admitCollect(RouteCall& call) {
    return admitPeriod(call.api, call.resource, call.origin());
}

Transfer transferOfAttempt(const RouteCall& call) {
    const Stores& stores = call.api.stores;
    return stores.transfers.find(stores.schedules.findCollection(call.resource)->transfer).value();
}

bool isAttemptFinal(const RouteCall& call) {
    const Transfer transfer = transferOfAttempt(call);
    return transfer.standing.isFinal() || transfer.heldBy;
}

/// The scheduler may not yet have seen its period's outcome.
Json showCurrent(Context& api, const QString& id) {
    Schedule schedule;
    api.commitNow([&](Stores& stores) { schedule = schedulesOf(stores).current(id); });
    return showSchedule(api.stores, schedule);
}

Json showCollected(RouteCall& call) {
    const Stores& stores = call.api.stores;
    const Collection attempt = stores.schedules.findCollection(call.resource).value();
    return object({{"transfer", showOutcome(stores, transferOfAttempt(call))},
                   {"recurringPayment", showCurrent(call.api, attempt.schedule)},
                   {"collectionAttempt", showCollection(stores, attempt)}});
}

Json getSchedule(RouteCall& call) {
    return object({{"recurringPayment", showCurrent(call.api, call.resource)}});
}

Listing<Json> listSchedules(const Stores& stores, const Search& search) {
    const ScheduleFilter filter{.counterparty = textOf(search.query, "counterpartyId"),
                                .status = textOf(search.query, "status")};
    return shown(stores.schedules.list(filter, search.page),
                 [&](const Schedule& schedule) { return showSchedule(stores, schedule); });
}

Route scheduleChange(std::string_view name, Task<Effect> (*admit)(RouteCall&), int status = 200) {
    return {.name = name,
            .role = Role::Developer,
            .keyUse = KeyUse::Required,
            .status = status,
            .admit = admit,
            .show = getSchedule};
}

} // namespace

std::vector<Route> scheduleRoutes() {
    return {scheduleChange("POST /v1/payments/recurring-payments", admitAmendment, 201),
            scheduleChange("PATCH /v1/payments/recurring-payments/{id}", admitAmendment),
            scheduleChange("POST /v1/payments/recurring-payments/{id}/activate", admitStart<&Schedules::activate>),
            scheduleChange("POST /v1/payments/recurring-payments/{id}/resume", admitStart<&Schedules::resume>),
            {.name = "POST /v1/payments/recurring-payments/{id}/cancel",
             .role = Role::Developer,
             .keyUse = KeyUse::Required,
             .act = cancelRecurring,
             .show = getSchedule},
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
