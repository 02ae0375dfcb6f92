#include "engine/api/Names.h"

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

[[noreturn]] void refuseName(std::string_view field, const QString& id) {
    throw ApiError(Code::NotFound, fill("Nothing here has the %1 \"%2\".", field, printable(id)),
                   {{"field", toText(field)}});
}

void checkNamesIn(const ApiCall& call, const Json& part) {
    const Stores& stores = call.api.stores;
    for (const auto& [name, ownerOf] : idFields) {
        if (memberOf(part, name).is_null())
            continue;
        const QString id = textOf(part, name);
        const Owner owner = ownerOf(stores, id);
        if (owner && (owner->isEmpty() || call.credential.reaches(*owner)))
            continue;
        if (!owner || (call.route.name.starts_with("GET") && *owner != id))
            refuseName(name, id);
        throw ApiError(Code::Forbidden, "The wallet is outside this credential's scope.");
    }
    if (part.contains("counterpartyAccountId")) {
        const QString id = textOf(part, "counterpartyAccountId");
        const auto account = stores.documents.find(DocumentKind::Account, id);
        if (!account || (part.contains("counterpartyId") && account->parent != textOf(part, "counterpartyId")))
            refuseName("counterpartyAccountId", id);
    }
}

} // namespace

void checkNames(const ApiCall& call) {
    for (const Json* part : {&call.path, &call.query, &call.body})
        checkNamesIn(call, *part);
    for (const Json& recipient : memberOf(call.body, "recipients"))
        checkNamesIn(call, recipient);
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
