#include "engine/api/payments/Admission.h"
#include "engine/api/routing/Route.h"
#include "engine/api/views/Documents.h"
#include "engine/api/views/Views.h"

// Plans and subscriptions are records only: nothing here moves money.

namespace landfall::api {
namespace {

Json editablePlan(const Stores& stores, const QString& id) {
    Json plan = document(stores, DocumentKind::Plan, id);
    if (isMirror(plan))
        throw HttpError(Code::Conflict, "This plan only reflects a recurring payment. Change that instead.");
    return plan;
}

QString savePlan(const RouteCall& call, Stores& stores, Json plan) {
    const Context& api = call.api;
    Json changes = call.body;
    if (changes.contains("token"))
        changes["token"] = toJson(mintOf(api, textOf(changes, "token")));
    for (const auto& [wallet, address] :
         {std::pair("ownerCustodyWalletId", "ownerAddress"), std::pair("pullerCustodyWalletId", "pullerAddress")}) {
        if (changes.contains(wallet))
            changes[address] =
                changes[wallet].is_null() ? Json() : toJson(activeWallet(api, textOf(changes, wallet)).address);
    }
    const QString pda = textOf(changes, "planPda");
    if (!pda.isEmpty() && pda != textOf(plan, "planPda") &&
        api.stores.documents.list({.kind = DocumentKind::Plan, .members = {{"planPda", pda}}}, {}).total > 0)
        throw HttpError(Code::Conflict, "Another plan has this planPda.");
    return saveDocument(stores, DocumentKind::Plan, std::move(plan), changes);
}

QString createPlan(RouteCall& call, Stores& stores) {
    return savePlan(call, stores, newDocument(stores, DocumentKind::Plan));
}

QString editPlan(RouteCall& call, Stores& stores) {
    return savePlan(call, stores, editablePlan(stores, call.resource));
}

QString createSubscription(RouteCall& call, Stores& stores) {
    if (editablePlan(stores, textOf(call.body, "planId")).at("status") == "archived" ||
        document(stores, DocumentKind::Counterparty, textOf(call.body, "counterpartyId")).at("status") == "archived")
        throw HttpError(Code::BadRequest, "The plan or the counterparty is archived.");
    Json subscription = newDocument(stores, DocumentKind::Subscription);
    subscription["status"] = "pending_authorization";
    return saveDocument(stores, DocumentKind::Subscription, std::move(subscription), call.body);
}

Json getPlan(RouteCall& call) {
    return object({{"subscriptionPlan", document(call.api.stores, DocumentKind::Plan, call.resource)}});
}

Json getSubscription(RouteCall& call) {
    return object({{"subscription", document(call.api.stores, DocumentKind::Subscription, call.resource)}});
}

template <DocumentKind Kind>
Listing<Json> listRecords(const Stores& stores, const Search& search) {
    const Json& query = search.query;
    const DocumentFilter filter{
        .kind = Kind,
        .parent = textOf(query, "planId"),
        .members = {{"status", textOf(query, "status")}, {"counterpartyId", textOf(query, "counterpartyId")}},
        .dueBefore = textOf(query, "dueBefore")};
    return shown(stores.documents.list(filter, search.page), bodyOf);
}

Listing<Json> listAttempts(const Stores& stores, const Search& search) {
    const QString status = storedStatus(textOf(search.query, "status"), paidPart);
    return shown(stores.schedules.collections(search.parent, status, search.page),
                 [&](const Collection& attempt) { return showCollection(stores, attempt); });
}

} // namespace

std::vector<Route> subscriptionRoutes() {
    constexpr Role writer = Role::Developer;
    return {acceptingKey("POST /v1/payments/subscription-plans", writer, 201, createPlan, getPlan),
            acceptingKey("PATCH /v1/payments/subscription-plans/{planId}", writer, 200, editPlan, getPlan),
            {.name = "GET /v1/payments/subscription-plans/{planId}", .show = getPlan},
            {.name = "GET /v1/payments/subscription-plans",
             .list = listRecords<DocumentKind::Plan>,
             .plural = "subscriptionPlans"},
            acceptingKey("POST /v1/payments/subscriptions", writer, 201, createSubscription, getSubscription),
            {.name = "GET /v1/payments/subscriptions/{subscriptionId}", .show = getSubscription},
            {.name = "GET /v1/payments/subscriptions",
             .list = listRecords<DocumentKind::Subscription>,
             .plural = "subscriptions"},
            {.name = "GET /v1/payments/subscriptions/{subscriptionId}/collection-attempts",
             .list = listAttempts,
             .plural = "collectionAttempts"}};
}

} // namespace landfall::api
