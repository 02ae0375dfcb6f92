#include "engine/api/routing/Scope.h"

namespace landfall::api {
namespace {

/// Nothing if there is no such resource, and empty if it belongs to no wallet.
using Owner = std::optional<QString>;

template <class Row, class Field>
Owner ownerIn(const std::optional<Row>& row, Field wallet) {
    return row ? Owner(std::invoke(wallet, *row)) : std::nullopt;
}

Owner ownerOfWallet(const Stores& stores, const QString& id) {
    return ownerIn(stores.wallets.find(id), &Wallet::id);
}

Owner ownerOfTransfer(const Stores& stores, const QString& id) {
    return ownerIn(stores.transfers.find(id), &Transfer::wallet);
}

Owner ownerOfBatch(const Stores& stores, const QString& id) {
    return ownerIn(stores.batches.find(id), &Batch::wallet);
}

Owner ownerOfSchedule(const Stores& stores, const QString& id) {
    return ownerIn(stores.schedules.find(id), [](const Schedule& schedule) { return schedule.terms.wallet; });
}

template <DocumentKind Kind>
Owner ownerOfDocument(const Stores& stores, const QString& id) {
    return ownerIn(stores.documents.find(Kind, id), &Document::wallet);
}

struct IdField {
    const char* name;
    Owner (*owner)(const Stores&, const QString&);
};

constexpr IdField idFields[] = {{"sourceCustodyWalletId", ownerOfWallet},
                                {"ownerCustodyWalletId", ownerOfWallet},
                                {"pullerCustodyWalletId", ownerOfWallet},
                                {"custodyWalletId", ownerOfWallet},
                                {"walletId", ownerOfWallet},
                                {"transferId", ownerOfTransfer},
                                {"batchId", ownerOfBatch},
                                {"id", ownerOfSchedule},
                                {"counterpartyId", ownerOfDocument<DocumentKind::Counterparty>},
                                {"planId", ownerOfDocument<DocumentKind::Plan>},
                                {"subscriptionId", ownerOfDocument<DocumentKind::Subscription>}};

[[noreturn]] void refuseId(std::string_view field, const QString& id) {
    throw HttpError(Code::NotFound, fill("Nothing here has the %1 \"%2\".", field, printable(id)),
                    {{"field", toText(field)}});
}

void checkIdsIn(const RouteCall& call, const Json& part) {
    const Stores& stores = call.api.stores;
    for (const auto& [name, ownerOf] : idFields) {
        if (memberOf(part, name).is_null())
            continue;
        const QString id = textOf(part, name);
        const Owner owner = ownerOf(stores, id);
        if (owner && (owner->isEmpty() || call.credential.reaches(*owner)))
            continue;
        if (!owner || (call.route.name.starts_with("GET") && *owner != id))
            refuseId(name, id);
        throw HttpError(Code::Forbidden, "The wallet is outside this credential's scope.");
    }
    if (part.contains("counterpartyAccountId")) {
        const QString id = textOf(part, "counterpartyAccountId");
        const auto account = stores.documents.find(DocumentKind::Account, id);
        if (!account || (part.contains("counterpartyId") && account->parent != textOf(part, "counterpartyId")))
            refuseId("counterpartyAccountId", id);
    }
}

} // namespace

void checkIds(const RouteCall& call) {
    for (const Json* part : {&call.path, &call.query, &call.body})
        checkIdsIn(call, *part);
    for (const Json& recipient : memberOf(call.body, "recipients"))
        checkIdsIn(call, recipient);
}

void requireOwnPayee(const RouteCall& call, const QString& counterparty, const QString& account) {
    const Credential& credential = call.credential;
    if (credential.wallets.isEmpty())
        return;
    const DocumentStore& documents = call.api.stores.documents;
    const auto isOwn = [&](const QString& id) { return id.isEmpty() || documents.creatorOf(id) == credential.id; };
    const auto isInScope = [&](const QString& wallet) { return credential.reaches(wallet); };
    if (!isOwn(counterparty) || !isOwn(account) ||
        !std::ranges::all_of(documents.walletsThatPay(counterparty), isInScope))
        throw HttpError(Code::Forbidden, "A credential that is limited to some wallets may change only a counterparty "
                                         "that it created, and only while no other wallet has paid or scheduled it.");
}

bool mayRead(const Stores& stores, const Credential& credential, const QString& resource) {
    const auto collection = stores.schedules.findCollection(resource);
    for (const IdField& field : idFields) {
        if (const Owner owner = field.owner(stores, collection ? collection->transfer : resource))
            return owner->isEmpty() || credential.reaches(*owner);
    }
    return stores.documents.find(DocumentKind::Account, resource).has_value();
}

} // namespace landfall::api
