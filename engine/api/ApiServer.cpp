#include "engine/api/ApiServer.h"

#include "engine/api/Admission.h"
#include "engine/api/Router.h"
#include "engine/api/Scheduler.h"
#include "engine/domain/codes/ApiCodes.h"
#include "engine/solana/Cluster.h"

namespace landfall::api {
namespace {

void reserveSymbol(ApiOptions& options, const QString& symbol, const Address& mint) {
    if (options.symbols.emplace(symbol, mint).first->second != mint)
        throw Refusal(codes::symbolTaken(symbol, mint));
}

} // namespace

struct ApiServer::Parts {
    Parts(Engine& engine, Clock& clock, ApiOptions options)
        : lock(LedgerLock::forServer(engine.ledger().path())), api{engine, clock, std::move(options)},
          http(api.options.port, api.options.limits, [this](HttpServer::Ticket ticket, Request request) {
              QMetaObject::invokeMethod(&home, [this, ticket, request = std::move(request)]() mutable {
                  requests.add(answer(ticket, std::move(request)));
              });
          }) {}

    Task<> answer(HttpServer::Ticket ticket, Request request) {
        ++open;
        const Task<Response> handling = router.handle(std::move(request));
        Response response = co_await handling;
        http.respond(ticket, std::move(response));
        --open;
    }

    /// Replays and reads need no endpoint, so the server outlasts one that is down.
    Task<SendResult> sendUntilPaused() {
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
            co_await api.clock.sleep(1s);
        }
        co_return result;
    }

    std::unique_ptr<LedgerLock> lock;
    Context api;
    Router router{api};
    TaskGroup requests;
    TaskGroup scheduler;
    std::size_t open = 0;
    QObject home;
    HttpServer http; ///< Last, so that its thread ends before anything that it calls.
};

ApiServer::ApiServer(Engine& engine, Clock& clock, ApiOptions options) {
    if (!options.addSigner)
        options.addSigner = [&engine](const auto& signer) { engine.addSigner(signer); };
    if (!options.warn)
        options.warn = [](const Reason&) {};
    if (const auto usdc = usdcMint(clusterOf(engine.ledger().identity().genesis)))
        reserveSymbol(options, "USDC", *usdc);
    reserveSymbol(options, "SOL", nativeMint);
    m_parts = std::make_unique<Parts>(engine, clock, std::move(options));
}

ApiServer::~ApiServer() = default;

std::uint16_t ApiServer::port() const {
    return m_parts->http.port();
}

Keyring& ApiServer::keyring() {
    return m_parts->api.keyring;
}

std::size_t ApiServer::openRequests() const {
    return m_parts->open;
}

Task<SendResult> ApiServer::serve() {
    Context& api = m_parts->api;
    const Task<SendResult> sending = m_parts->sendUntilPaused();
    m_parts->scheduler.add(runScheduler(api));
    SendResult result;
    std::exception_ptr failure;
    try {
        result = co_await sending;
    } catch (...) {
        failure = std::current_exception();
    }
    api.stage = Stage::Stopped;
    // Clients that keep asking must not keep the server up. Every request that was admitted ends within this time.
    const Instant limit = api.clock.now() + 10s;
    while (m_parts->open > 0 && api.clock.now() < limit)
        co_await api.clock.sleep(20ms);
    m_parts->http.finish();
    if (failure)
        std::rethrow_exception(failure);
    co_return result;
}

void ApiServer::stop() {
    Context& api = m_parts->api;
    api.stage = std::max(api.stage, Stage::Stopping);
    api.engine.stopServing();
}

} // namespace landfall::api
