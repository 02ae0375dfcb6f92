#include "engine/api/Api.h"

#include "engine/api/payments/Scheduler.h"
#include "engine/api/routing/Router.h"
#include "engine/api/webhooks/Notifier.h"
#include "engine/domain/codes/ApiCodes.h"
#include "engine/solana/Cluster.h"

namespace landfall::api {
namespace {

constexpr Duration reconnectInterval = 1s;
/// Every request that was admitted ends within this time, so clients that keep asking cannot keep the server up.
constexpr Duration longestDrain = 10s;

void reserveSymbol(Options& options, const QString& symbol, const Address& mint) {
    if (options.symbols.emplace(symbol, mint).first->second != mint)
        throw Refusal(codes::symbolTaken(symbol, mint));
}

Options withDefaults(Engine& engine, Options options) {
    if (!options.addSigner)
        options.addSigner = [&engine](const auto& signer) { engine.addSigner(signer); };
    if (!options.warn)
        options.warn = [](const Reason&) {};
    if (const auto usdc = usdcMint(clusterOf(engine.ledger().identity().genesis)))
        reserveSymbol(options, "USDC", *usdc);
    reserveSymbol(options, "SOL", mintOfSol);
    return options;
}

/// Replays and reads need no endpoint, so the server outlasts one that is down.
Task<SendResult> sendUntilStopped(Context& api) {
    const SendScope scope{.goal = SendGoal::Serve, .trigger = AuditTrigger::Api};
    SendResult result;
    while (api.stage == Stage::Serving) {
        try {
            result = co_await api.engine.send(scope);
            break;
        } catch (const NoAnswer& silence) {
            api.options.warn(silence.reason());
            result.obstacles = {silence.reason()};
        }
        co_await api.clock.sleep(reconnectInterval);
    }
    co_return result;
}

} // namespace

struct Api::Parts {
    Parts(Engine& engine, Options options) : api{engine, withDefaults(engine, std::move(options))} {}

    Task<> answer(Request request, std::function<void(Response)> deliver) {
        ++open;
        const Task<Response> handling = router.handle(std::move(request));
        Response response = co_await handling;
        --open;
        if (api.stage == Stage::Stopped)
            answered.notify();
        deliver(std::move(response));
    }

    Context api;
    std::unique_ptr<LedgerLock> lock = api.service.lockForServing();
    Router router{api};
    std::size_t open = 0;
    Signal answered{api.clock};
    TaskGroup requests;
    TaskGroup background;
};

Api::Api(Engine& engine, Options options, Lists lists) : m_parts(std::make_unique<Parts>(engine, std::move(options))) {
    if (lists == Lists::OnOwnThread)
        m_parts->api.reader = std::make_unique<Reader>(engine.ledger().path());
}

Api::~Api() = default;

void Api::reconfigure(Options options) {
    const Options given = withDefaults(m_parts->api.engine, std::move(options));
    Options& own = m_parts->api.options;
    own.symbols = given.symbols;
    own.allowOffCurve = given.allowOffCurve;
    own.pack = given.pack;
    own.limits.allowedHosts = given.limits.allowedHosts;
    own.onAnswered = given.onAnswered;
}

Wallet Api::addWallet(const std::shared_ptr<const Signer>& signer, const QString& label) {
    Wallet wallet;
    m_parts->api.commitNow([&](Stores& stores) { wallet = stores.wallets.ensure(signer->address(), label); });
    m_parts->api.options.addSigner(signer);
    return wallet;
}

void Api::useKeystore(Keystore keystore) {
    Context& api = m_parts->api;
    const Keyring& keyring = api.keyring.emplace(std::move(keystore), api.ledger.identity().id);
    const auto keys = keyring.all();
    api.commitNow([&](Stores& stores) {
        // A key that a request made becomes a wallet in that request's commit, and not before.
        for (const KeyEntry& entry : keyring.addedByPeople())
            stores.wallets.ensure(entry.address, entry.name);
        for (const auto& key : keys)
            stores.commit().addPayer(key->address());
    });
    for (const auto& key : keys)
        api.options.addSigner(key);
}

Task<Response> Api::handle(Request request) {
    const Completion<Response> answered;
    m_parts->requests.add(m_parts->answer(std::move(request), answered.callback()));
    Response response = co_await answered;
    co_return response;
}

std::size_t Api::openRequests() const {
    return m_parts->open;
}

Task<SendResult> Api::serve() {
    Context& api = m_parts->api;
    const Task<SendResult> sending = withWebhooks(api.engine, sendUntilStopped(api));
    m_parts->background.add(runScheduler(api));
    SendResult result;
    std::exception_ptr failure;
    try {
        result = co_await sending;
    } catch (...) {
        failure = std::current_exception();
    }
    api.stage = Stage::Stopped;
    const std::function<bool()> isDrained = [this] { return m_parts->open == 0; };
    co_await m_parts->answered.until(isDrained, longestDrain);
    if (failure)
        std::rethrow_exception(failure);
    co_return result;
}

void Api::stop() {
    Context& api = m_parts->api;
    api.stage = std::max(api.stage, Stage::Stopping);
    api.engine.stopServing();
}

} // namespace landfall::api
