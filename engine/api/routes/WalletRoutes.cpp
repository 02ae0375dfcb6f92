#include "engine/api/Admission.h"
#include "engine/api/Route.h"

#include <QUuid>

namespace landfall::api {
namespace {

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
                   {"isRuntimeExecutionAllowed", wallet.active && !quarantined && api.keyring.has(wallet.address)},
                   {"createdAt", wallet.createdAt},
                   {"landfall", object({{"quarantined", quarantined}})}});
}

Wallet walletIn(const ApiCall& call) {
    return call.api.stores.wallets.find(call.resource).value();
}

Json showStoredWallet(ApiCall& call) {
    return object({{"wallet", showWallet(call.api, walletIn(call))}});
}

Wallet newWallet(const ApiCall& call, const char* labelMember) {
    if (!call.credential.wallets.isEmpty())
        throw ApiError(Code::Forbidden, "A credential that is limited to some wallets cannot create another.");
    const QString request =
        toText(call.route.name) + u' ' + (call.key.isEmpty() ? QUuid::createUuid().toString() : call.key);
    return call.api.stores.wallets.ensure(call.api.keyring.keyFor(request), textOf(call.body, labelMember));
}

QString createWallet(ApiCall& call) {
    Wallet wallet = newWallet(call, "label");
    wallet.purpose = textOf(call.body, "purpose");
    wallet.isDefault = wallet.isDefault || call.body.at("setDefault") == true;
    call.api.stores.wallets.update(wallet);
    return wallet.id;
}

QString initializeWallets(ApiCall& call) {
    if (call.api.stores.wallets.any())
        throw ApiError(Code::Conflict, "This ledger has a wallet already. POST /v1/wallets adds another.");
    return newWallet(call, "walletLabel").id;
}

Json showInitialized(ApiCall& call) {
    const Wallet wallet = walletIn(call);
    return object({{"configId", custodyConfigId(call.api)}, {"publicKey", wallet.address}, {"walletId", wallet.id}});
}

QString chooseSigner(ApiCall& call) {
    QString id = textOf(call.body, "walletId");
    for (const Wallet& wallet : call.api.stores.wallets.active()) {
        if (id.isEmpty() && wallet.isDefault)
            id = wallet.id;
    }
    const Wallet wallet = activeWallet(call.api, id);
    if (!call.credential.reaches(wallet.id))
        throw ApiError(Code::Forbidden, "The default wallet is outside this credential's scope. Give a walletId.");
    call.api.keyring.requireKey(wallet.address);
    return wallet.id;
}

Json showSignerCheck(ApiCall& call) {
    const Wallet wallet = walletIn(call);
    const std::string memo =
        "Landfall signer check " + QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
    const ByteView bytes = asBytes(memo);
    const auto signing = call.api.keyring.signerOf(wallet.address).signEach({Bytes(bytes.begin(), bytes.end())});
    require(signing.done(), "the API's keys are in this process");
    const Signature signature = signing.result().front();
    require(verifySignature(wallet.address, asBytes(memo), signature), "a key's own signature verifies");
    return object({{"walletId", wallet.id},
                   {"walletAddress", wallet.address},
                   {"feePayer", wallet.address},
                   {"memo", memo},
                   {"signature", signature},
                   {"simulated", false},
                   {"checkedAt", call.api.now()}});
}

QString labelWallet(ApiCall& call) {
    Wallet wallet = activeWallet(call.api, call.resource);
    if (call.body.contains("label"))
        wallet.label = textOf(call.body, "label");
    call.api.stores.wallets.update(wallet);
    return wallet.id;
}

QString deleteWallet(ApiCall& call) {
    Context& api = call.api;
    Wallet wallet = activeWallet(api, textOf(call.body, "walletId"));
    if (api.ledger.runs.totalsOf(wallet.address).open() > 0 || api.ledger.quarantines.holds(wallet.address) ||
        api.stores.schedules.list({.wallet = wallet.id, .status = "active"}, {.size = 1}).total > 0)
        throw ApiError(Code::Conflict, "The wallet has open payments, an active recurring payment or a quarantine.");
    wallet.active = false;
    wallet.isDefault = false;
    api.stores.wallets.update(wallet);
    return wallet.id;
}

Json showDeletedWallet(ApiCall& call) {
    return object({{"walletId", call.resource}, {"deleted", true}});
}

Json showHolding(const Context& api, const Holding& holding) {
    const Address mint = holding.asset.mint().value_or(nativeMint);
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
    const Instant limit = api.clock.now() + lookUpTime;
    const Task<std::vector<Holding>> reading = api.engine.holdingsOf(owner);
    while (!reading.done() && api.clock.now() < limit)
        co_await api.clock.sleep(10ms);
    if (!reading.done())
        throw ApiError(Code::RpcError, "No endpoint gave the balance in time.");
    try {
        co_return arrayOf(reading.result(), [&](const Holding& holding) { return showHolding(api, holding); });
    } catch (const Refusal& refusal) {
        throw ApiError(Code::RpcError, refusal.reason());
    }
}

Task<Json> listWallets(ApiCall& call) {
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

Task<Json> getWallet(ApiCall& call) {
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

Task<Json> getBalances(ApiCall& call) {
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
            acceptingKey("POST /v1/wallets/signer-check", Role::Developer, 200, chooseSigner, showSignerCheck),
            acceptingKey("PATCH /v1/wallets/{walletId}", Role::Admin, 200, labelWallet, showStoredWallet),
            acceptingKey("DELETE /v1/wallets", Role::Admin, 200, deleteWallet, showDeletedWallet),
            {.name = "GET /v1/wallets", .fetch = listWallets},
            {.name = "GET /v1/wallets/{walletId}", .fetch = getWallet},
            {.name = "GET /v1/payments/wallets/{walletId}/balances", .fetch = getBalances}};
}

} // namespace landfall::api
