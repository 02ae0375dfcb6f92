#include "engine/api/Documents.h"
#include "engine/api/Route.h"

namespace landfall::api {
namespace {

constexpr DocumentKind savedCounterparty = DocumentKind::Counterparty;
constexpr DocumentKind savedAccount = DocumentKind::Account;

/// The body's members have the names of the resource's.
QString createActive(const ApiCall& call, DocumentKind kind) {
    Json body = newDocument(call.api.stores, kind);
    body["status"] = "active";
    body.update(call.path);
    return saveDocument(call.api.stores, kind, std::move(body), call.body);
}

QString createCounterparty(ApiCall& call) {
    return createActive(call, savedCounterparty);
}

QString createAccount(ApiCall& call) {
    activeDocument(call.api.stores, savedCounterparty, call.resource);
    return createActive(call, savedAccount);
}

template <DocumentKind Kind>
QString editActive(ApiCall& call) {
    return saveDocument(call.api.stores, Kind, activeDocument(call.api.stores, Kind, call.resource), call.body);
}

template <DocumentKind Kind>
QString archive(ApiCall& call) {
    Stores& stores = call.api.stores;
    return saveDocument(stores, Kind, document(stores, Kind, call.resource), object({{"status", "archived"}}));
}

Json getCounterparty(ApiCall& call) {
    return object({{"counterparty", document(call.api.stores, savedCounterparty, call.resource)}});
}

Json getAccount(ApiCall& call) {
    return object({{"account", document(call.api.stores, savedAccount, call.resource)}});
}

template <DocumentKind Kind>
Listing<Json> listSaved(const Stores& stores, const Search& search) {
    const DocumentFilter filter{
        .kind = Kind,
        .parent = search.parent,
        .members = {{"status", search.query.at("includeArchived") == true ? QString() : "active"},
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
