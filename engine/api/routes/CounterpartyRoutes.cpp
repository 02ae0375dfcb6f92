#include "engine/api/routing/Route.h"
#include "engine/api/routing/Scope.h"
#include "engine/api/views/Documents.h"
#include "engine/domain/codes/ApiCodes.h"

namespace landfall::api {
namespace {

constexpr DocumentKind savedCounterparty = DocumentKind::Counterparty;
constexpr DocumentKind savedAccount = DocumentKind::Account;

/// The body's members have the names of the resource's.
QString createActive(const RouteCall& call, Stores& stores, DocumentKind kind) {
    Json body = newDocument(stores, kind);
    body["status"] = "active";
    body.update(call.path);
    QString id = saveDocument(stores, kind, std::move(body), call.body);
    stores.documents.setCreator(id, call.credential.id);
    return id;
}

void requireMayChange(const RouteCall& call) {
    requireOwnPayee(call, textOf(call.path, "counterpartyId"), textOf(call.path, "counterpartyAccountId"));
}

QString createCounterparty(RouteCall& call, Stores& stores) {
    return createActive(call, stores, savedCounterparty);
}

QString createAccount(RouteCall& call, Stores& stores) {
    requireMayChange(call);
    activeDocument(stores, savedCounterparty, call.resource);
    return createActive(call, stores, savedAccount);
}

template <DocumentKind Kind>
QString editActive(RouteCall& call, Stores& stores) {
    requireMayChange(call);
    const Json before = activeDocument(stores, Kind, call.resource);
    const QString oldAddress = textOf(memberOf(before, "details"), "address");
    const QString newAddress = textOf(memberOf(call.body, "details"), "address");
    if (!newAddress.isEmpty() && newAddress != oldAddress)
        stores.commit().recordChange(
            {call.credential.id, codes::addressChanged(call.resource, oldAddress, newAddress)});
    return saveDocument(stores, Kind, before, call.body);
}

template <DocumentKind Kind>
QString archive(RouteCall& call, Stores& stores) {
    requireMayChange(call);
    const Json before = document(stores, Kind, call.resource);
    if (before.at("status") != "archived")
        stores.commit().recordChange({call.credential.id, codes::payeeArchived(call.resource)});
    return saveDocument(stores, Kind, before, object({{"status", "archived"}}));
}

Json getCounterparty(RouteCall& call) {
    return object({{"counterparty", document(call.api.stores, savedCounterparty, call.resource)}});
}

Json getAccount(RouteCall& call) {
    return object({{"account", document(call.api.stores, savedAccount, call.resource)}});
}

template <DocumentKind Kind>
Listing<Json> listSaved(const Stores& stores, const Search& search) {
    const DocumentFilter filter{
        .kind = Kind,
        .parent = search.parent,
        .members = {{"status", search.query.at("includeArchived") == true ? QString() : "active"},
                    {"externalId", textOf(search.query, "externalId")},
                    {"accountKind", textOf(search.query, "accountKind")}}};
    return shown(stores.documents.list(filter, search.page), bodyOf);
}

Listing<Json> listPayableAccounts(const Stores& stores, const Search& search) {
    const DocumentFilter filter{.kind = savedAccount,
                                .ids = textsOf(search.query, "ids"),
                                .members = {{"status", "active"}, {"accountKind", textOf(search.query, "type")}},
                                .search = textOf(search.query, "search"),
                                .ofActiveParent = true};
    return shown(stores.documents.list(filter, search.page), [&](const Document& saved) {
        const Json body = bodyOf(saved);
        return object({{"counterpartyId", saved.parent},
                       {"counterpartyAccountId", saved.id},
                       {"name", document(stores, savedCounterparty, saved.parent).at("displayName")},
                       {"address", body.at("details").at("address")},
                       {"label", body.at("label")}});
    });
}

} // namespace

std::vector<Route> counterpartyRoutes() {
    constexpr Role writer = Role::Developer;
    return {
        acceptingKey("POST /v1/counterparties", writer, 201, createCounterparty, getCounterparty),
        {.name = "GET /v1/counterparties", .list = listSaved<savedCounterparty>, .plural = "counterparties"},
        {.name = "GET /v1/counterparties/accounts", .list = listPayableAccounts, .plural = "accounts"},
        {.name = "GET /v1/counterparties/{counterpartyId}", .show = getCounterparty},
        acceptingKey("PATCH /v1/counterparties/{counterpartyId}", writer, 200, editActive<savedCounterparty>,
                     getCounterparty),
        acceptingKey("DELETE /v1/counterparties/{counterpartyId}", writer, 204, archive<savedCounterparty>, nullptr),
        acceptingKey("POST /v1/counterparties/{counterpartyId}/accounts", writer, 201, createAccount, getAccount),
        {.name = "GET /v1/counterparties/{counterpartyId}/accounts",
         .list = listSaved<savedAccount>,
         .plural = "accounts"},
        {.name = "GET /v1/counterparties/{counterpartyId}/accounts/{counterpartyAccountId}", .show = getAccount},
        acceptingKey("PATCH /v1/counterparties/{counterpartyId}/accounts/{counterpartyAccountId}", writer, 200,
                     editActive<savedAccount>, getAccount),
        acceptingKey("DELETE /v1/counterparties/{counterpartyId}/accounts/{counterpartyAccountId}", writer, 204,
                     archive<savedAccount>, nullptr)};
}

} // namespace landfall::api
