#include "engine/api/payments/Admission.h"
#include "engine/api/routing/Route.h"
#include "engine/domain/Ids.h"
#include "engine/domain/codes/ApiCodes.h"
#include "engine/service/TimeLimit.h"

namespace landfall::api {
namespace {

constexpr Duration longestSignerCheck = 10s;

QString custodyConfigId(const Context& api) {
    return "cfg_" + api.ledger.identity().id;
}

Json showWallet(const Context& api, const Wallet& wallet) {
    const bool quarantined = api.ledger.quarantines.holds(wallet.address);
    return object({{"id", wallet.id},
                   {"walletId", wallet.id},
                   {"custodyConfigId", custodyConfigId(api)},
                   {"provider", "local"},
                   {"publicKey", wallet.address},
                   {"label", wallet.label},
                   {"purpose", wallet.purpose},
                   {"status", wallet.active ? "active" : "inactive"},
                   {"isRuntimeExecutionAllowed", wallet.active && !quarantined && api.hasKey(wallet.address)},
                   {"createdAt", wallet.createdAt},
                   {"landfall", object({{"quarantined", quarantined}})}});
}

Wallet walletIn(const RouteCall& call) {
    return call.api.stores.wallets.find(call.resource).value();
}

Json showStoredWallet(RouteCall& call) {
    return object({{"wallet", showWallet(call.api, walletIn(call))}});
}

Address keyForRequest(const RouteCall& call) {
    Context& api = call.api;
    if (!api.keyring)
        throw HttpError(Code::KeystoreLocked, "A new wallet needs an unlocked keystore. Start the server with one.");
    const QString key = call.key.isEmpty() ? newId({}, api.now(), api.service.random()) : call.key;
    try {
        const auto keypair = api.keyring->keyFor(toText(call.route.name) + u' ' + key);
        api.options.addSigner(keypair);
        return keypair->address();
    } catch (const Error& error) {
        throw HttpError(Code::KeystoreLocked, error.reason());
    }
}

Wallet newWallet(const RouteCall& call, Stores& stores, const char* labelMember) {
    if (!call.credential.wallets.isEmpty())
        throw HttpError(Code::Forbidden, "A credential that is limited to some wallets cannot create another.");
    return stores.wallets.ensure(keyForRequest(call), textOf(call.body, labelMember));
}

QString createWallet(RouteCall& call, Stores& stores) {
    Wallet wallet = newWallet(call, stores, "label");
    wallet.purpose = textOf(call.body, "purpose");
    wallet.isDefault = wallet.isDefault || call.body.at("setDefault") == true;
    stores.wallets.update(wallet);
    return wallet.id;
}

QString initializeWallets(RouteCall& call, Stores& stores) {
    if (call.api.stores.wallets.any())
        throw HttpError(Code::Conflict, "This ledger has a wallet already. POST /v1/wallets adds another.");
    return newWallet(call, stores, "walletLabel").id;
}

Json showInitialized(RouteCall& call) {
    const Wallet wallet = walletIn(call);
    return object({{"configId", custodyConfigId(call.api)}, {"publicKey", wallet.address}, {"walletId", wallet.id}});
}

Wallet walletToCheck(const RouteCall& call) {
    QString id = textOf(call.body, "walletId");
    for (const Wallet& wallet : call.api.stores.wallets.active()) {
        if (id.isEmpty() && wallet.isDefault)
            id = wallet.id;
    }
    Wallet wallet = activeWallet(call.api, id);
    if (!call.credential.reaches(wallet.id))
        throw HttpError(Code::Forbidden, "The default wallet is outside this credential's scope. Give a walletId.");
    if (!call.api.hasKey(wallet.address))
        throw HttpError(Code::KeystoreLocked, codes::walletKeyMissing(wallet.address));
    return wallet;
}

Json describeCheck(const Wallet& wallet, const std::string& memo, const Signature& signature, Timestamp now) {
    return object({{"walletId", wallet.id},
                   {"walletAddress", wallet.address},
                   {"feePayer", wallet.address},
                   {"memo", memo},
                   {"signature", signature},
                   {"simulated", false},
                   {"checkedAt", now}});
}

Task<Effect> checkSigner(RouteCall& call) {
    Context& api = call.api;
    const Wallet wallet = walletToCheck(call);
    const std::string memo = newId("Landfall signer check ", api.now(), api.service.random()).toStdString();
    const std::vector<Bytes> messages(1, Bytes(memo.begin(), memo.end()));
    const std::shared_ptr<const Signer> signer = api.engine.signers().at(wallet.address);
    const auto signing = within(api.clock, longestSignerCheck, signer->signEach(messages));
    std::vector<Signature> signatures;
    try {
        signatures = co_await signing;
    } catch (const Error& error) {
        throw HttpError(Code::Unavailable, error.reason());
    }
    if (signatures.size() != 1 || !verifySignature(wallet.address, asBytes(memo), signatures.front()))
        throw HttpError(Code::Unavailable, "The wallet's signer gave a signature that does not verify.");
    call.prepared = describeCheck(wallet, memo, signatures.front(), api.now());
    Effect effect = [id = wallet.id](Stores&) { return id; };
    co_return effect;
}

Json showSignerCheck(RouteCall& call) {
    return call.prepared;
}

QString labelWallet(RouteCall& call, Stores& stores) {
    Wallet wallet = activeWallet(call.api, call.resource);
    if (call.body.contains("label"))
        wallet.label = textOf(call.body, "label");
    stores.wallets.update(wallet);
    return wallet.id;
}

QString deleteWallet(RouteCall& call, Stores& stores) {
    Context& api = call.api;
    Wallet wallet = activeWallet(api, textOf(call.body, "walletId"));
    if (api.ledger.runs.totalsOf(wallet.address).open() > 0 || api.ledger.quarantines.holds(wallet.address) ||
        api.stores.schedules.list({.wallet = wallet.id, .status = "active"}, {.size = 1}).total > 0)
        throw HttpError(Code::Conflict, "The wallet has open payments, an active recurring payment or a quarantine.");
    wallet.active = false;
    wallet.isDefault = false;
    stores.wallets.update(wallet);
    return wallet.id;
}

Json showDeletedWallet(RouteCall& call) {
    return object({{"walletId", call.resource}, {"deleted", true}});
}

Json showHolding(const Context& api, const Holding& holding) {
    const Address mint = holding.asset.mint().value_or(mintOfSol);
    const auto& symbols = api.options.symbols;
    const auto named = std::ranges::find_if(symbols, [&](const auto& symbol) { return symbol.second == mint; });
    return object({{"token", named == symbols.end() ? toText(mint) : named->first},
                   {"mint", mint},
                   {"amount", formatAmount(holding.amount, 0)},
                   {"uiAmount", formatAmount(holding.amount, holding.asset.decimals())},
                   {"decimals", holding.asset.decimals()}});
}

/// SOL first. The engine would wait for an endpoint far longer than a client does.
Task<Json> balancesOf(Context& api, Address owner) {
    const auto reading = within(api.clock, orderLookUpTime, api.engine.holdingsOf(owner));
    const std::vector<Holding> holdings = co_await reading;
    co_return arrayOf(holdings, [&](const Holding& holding) { return showHolding(api, holding); });
}

Task<Json> listWallets(RouteCall& call) {
    Json wallets = Json::array();
    for (const Wallet& wallet : call.api.stores.wallets.active()) {
        if (!call.credential.reaches(wallet.id))
            continue;
        wallets.push_back(showWallet(call.api, wallet));
        if (call.query.at("includeBalances") == true) {
            Json balances = co_await balancesOf(call.api, wallet.address);
            wallets.back()["balances"] = std::move(balances);
        }
    }
    Json data;
    data["wallets"] = std::move(wallets);
    co_return data;
}

Task<Json> getWallet(RouteCall& call) {
    Json data = showStoredWallet(call);
    if (call.query.at("includeBalance") == true) {
        const Address address = walletIn(call).address;
        const Json balances = co_await balancesOf(call.api, address);
        data["wallet"]["balance"] = balances.front();
    }
    co_return data;
}

Json showBalances(const Wallet& wallet, const Json& balances) {
    return object(
        {{"walletBalances", object({{"walletId", wallet.id}, {"address", wallet.address}, {"balances", balances}})}});
}

Task<Json> getBalances(RouteCall& call) {
    const Wallet wallet = walletIn(call);
    const Json balances = co_await balancesOf(call.api, wallet.address);
    co_return showBalances(wallet, balances);
}

} // namespace

std::vector<Route> walletRoutes() {
    return {acceptingKey("POST /v1/wallets/initialize", Role::Admin, 201, initializeWallets, showInitialized),
            {.name = "POST /v1/wallets",
             .role = Role::Admin,
             .keyUse = KeyUse::AcceptedForEver,
             .status = 201,
             .act = createWallet,
             .show = showStoredWallet},
            {.name = "POST /v1/wallets/signer-check",
             .role = Role::Developer,
             .keyUse = KeyUse::Accepted,
             .admit = checkSigner,
             .show = showSignerCheck},
            acceptingKey("PATCH /v1/wallets/{walletId}", Role::Admin, 200, labelWallet, showStoredWallet),
            acceptingKey("DELETE /v1/wallets", Role::Admin, 200, deleteWallet, showDeletedWallet),
            {.name = "GET /v1/wallets", .fetch = listWallets},
            {.name = "GET /v1/wallets/{walletId}", .fetch = getWallet},
            {.name = "GET /v1/payments/wallets/{walletId}/balances", .fetch = getBalances}};
}

} // namespace landfall::api
