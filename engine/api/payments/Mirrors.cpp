#include "engine/api/payments/Mirrors.h"

#include "engine/api/views/Documents.h"

namespace landfall::api {
namespace {

/// A schedule that has been active shows as a plan and a subscription too.
void mirror(Stores& stores, Schedule& schedule) {
    if (!schedule.activatedAt)
        return;
    const auto reflect = [&](DocumentKind kind, const QString& id, Json members) {
        members["landfall"] = object({{"recurringPaymentId", schedule.id}});
        return saveDocument(stores, kind, id.isEmpty() ? newDocument(stores, kind) : document(stores, kind, id),
                            members);
    };
    const ScheduleTerms& terms = schedule.terms;
    const Address source = stores.schedules.payerOf(schedule);
    const bool active = schedule.status == ScheduleStatus::Active;
    schedule.plan = reflect(DocumentKind::Plan, schedule.plan,
                            object({{"ownerCustodyWalletId", terms.wallet},
                                    {"ownerAddress", source},
                                    {"token", terms.mint},
                                    {"amount", terms.amount},
                                    {"periodHours", terms.periodHours},
                                    {"destinationAddress", terms.destination},
                                    {"metadataUri", schedule.metadataUri},
                                    {"status", active ? "active" : "archived"}}));
    schedule.subscription =
        reflect(DocumentKind::Subscription, schedule.subscription,
                object({{"planId", schedule.plan},
                        {"counterpartyId", terms.counterparty},
                        {"subscriberAddress", source},
                        {"status", schedule.status},
                        {"currentPeriodStartAt", active ? toJson(terms.periodsAfter(*schedule.dueAt, -1)) : Json()},
                        {"nextCollectionDueAt", schedule.nextDue()},
                        {"canceledAt", schedule.canceledAt}}));
}

} // namespace

Schedules schedulesOf(Stores& stores) {
    return stores.commit().schedules(
        {.beforeSaving = [&stores](Schedule& schedule) { mirror(stores, schedule); },
         .attemptEnded = [&stores](const QString& transfer,
                                   const Reason& why) { stores.transfers.close(transfer, why); }});
}

} // namespace landfall::api
