#include "engine/api/views/Documents.h"

#include "engine/api/http/HttpError.h"
#include "engine/api/schema/OpenApi.h"

namespace landfall::api {
namespace {

struct KindFacts {
    const char* idPrefix;
    const char* schema;
    const char* uniqueMember;
};

constexpr std::array<KindFacts, 4> documentKinds{{{"counterparty_", "Counterparty", "externalId"},
                                                  {"counterparty_account_", "Account", ""},
                                                  {"psp_", "SubscriptionPlan", "programPlanId"},
                                                  {"psub_", "Subscription", "counterpartyId"}}};

const KindFacts& factsOf(DocumentKind kind) {
    return documentKinds.at(static_cast<std::size_t>(kind));
}

} // namespace

Json resource(const Stores& stores, const QString& id, Timestamp createdAt, Timestamp updatedAt) {
    const std::string ledger = stores.ledger.identity().id.toStdString();
    return object({{"id", id},
                   {"organizationId", "org_" + ledger},
                   {"projectId", "prj_" + ledger},
                   {"createdAt", createdAt},
                   {"updatedAt", updatedAt}});
}

Json newDocument(Stores& stores, DocumentKind kind) {
    const Timestamp now = stores.ledger.events.now();
    Json body = resource(stores, stores.commit().newId(QString::fromLatin1(factsOf(kind).idPrefix), now), now, now);
    for (const Json& name : openApi().at("components").at("schemas").at(factsOf(kind).schema).at("required"))
        body.emplace(name.get<std::string>(), nullptr);
    if (kind == DocumentKind::Plan)
        body["programPlanId"] = std::to_string(stores.commit().random().next());
    return body;
}

Json bodyOf(const Document& document) {
    return parseJson(document.body.toStdString()).value();
}

Json document(const Stores& stores, DocumentKind kind, const QString& id) {
    return bodyOf(stores.documents.find(kind, id).value());
}

Json activeDocument(const Stores& stores, DocumentKind kind, const QString& id) {
    Json body = document(stores, kind, id);
    if (body.at("status") == "archived")
        throw HttpError(Code::NotFound, fill("The %1 %2 is archived.", nameOf(kind), id));
    return body;
}

QString saveDocument(Stores& stores, DocumentKind kind, Json body, const Json& changes) {
    body.update(changes);
    body["updatedAt"] = toJson(stores.ledger.events.now());
    Document saved{.id = textOf(body, "id"),
                   .kind = kind,
                   .parent = textOf(body, kind == DocumentKind::Account ? "counterpartyId" : "planId"),
                   .wallet = textOf(body, "ownerCustodyWalletId"),
                   .uniqueKey = textOf(body, factsOf(kind).uniqueMember),
                   .body = toText(dumpJson(body))};
    if (kind == DocumentKind::Subscription) {
        saved.wallet = stores.documents.find(DocumentKind::Plan, saved.parent)->wallet;
        saved.uniqueKey += saved.parent;
    }
    if (!stores.documents.put(saved))
        throw HttpError(Code::Conflict,
                        fill("Another %1 has this %2.", nameOf(kind), std::string_view(factsOf(kind).uniqueMember)));
    return saved.id;
}

bool isMirror(const Json& body) {
    return body.contains("landfall");
}

} // namespace landfall::api
