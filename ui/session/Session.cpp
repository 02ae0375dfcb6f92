#include "ui/session/Session.h"

#include "engine/sandbox/Sandbox.h"
#include "engine/service/Queries.h"

namespace landfall {
namespace {

constexpr Duration statusInterval = 200ms;
/// Each look at the balances spends calls that payments could use.
constexpr Duration balanceInterval = 20s;
constexpr Duration sandboxBalanceInterval = 2s;

struct EngineSnapshot {
    std::optional<Blockhash> ledgerGenesis;
    EngineStatus status;
};

EngineSnapshot snapshotOf(Host& host) {
    Engine& engine = host.engine();
    return {engine.hasLedger() ? std::optional(engine.ledger().identity().genesis) : std::nullopt, engine.status()};
}

Task<EngineSnapshot> openLedger(Host& host, bool create) {
    if (create)
        co_await host.engine().createLedger();
    co_return snapshotOf(host);
}

struct Balances {
    Blockhash genesis;
    std::vector<Holding> holdings;
    Timestamp at;
};

Task<Balances> readBalances(Host& host, std::optional<Payer> payer) {
    Balances balances;
    balances.genesis = co_await host.engine().connect();
    if (payer)
        balances.holdings = co_await host.engine().holdingsOf(payer->address);
    balances.at = host.clock().calendarTime();
    co_return balances;
}

bool wasLeftInFlight(Host& host) {
    return host.engine().hasLedger() && !host.engine().ledger().transactions.live().empty() &&
           !hasSender(host.engine().ledger());
}

} // namespace

Session::Session(const HostOptions& options, bool create)
    : m_ledgerPath(options.ledgerPath), m_sandbox(options.sandbox),
      m_hasEndpoints(options.sandbox || !options.settings.urls.isEmpty()), m_thread(withWarnings(options)) {
    m_pollTimer.setSingleShot(true);
    m_pollTimer.setInterval(statusInterval);
    m_balanceTimer.setSingleShot(true);
    m_balanceTimer.setInterval(m_sandbox ? sandboxBalanceInterval : balanceInterval);
    connect(&m_pollTimer, &QTimer::timeout, this, &Session::poll);
    connect(&m_balanceTimer, &QTimer::timeout, this, &Session::refreshBalances);
    run(
        this, [create](Host& host) { return openLedger(host, create); },
        [this](const EngineSnapshot& snapshot) {
            m_state.hasLedger = snapshot.ledgerGenesis.has_value();
            m_state.genesis = snapshot.ledgerGenesis;
            poll();
            refreshBalances();
            Q_EMIT opened();
        },
        [this](const QString& message) { Q_EMIT openFailed(message); });
}

HostOptions Session::withWarnings(HostOptions options) {
    options.warn = [this](const Reason& warning) {
        QMetaObject::invokeMethod(this, [this, message = toText(warning)] { Q_EMIT warned(message); });
    };
    return options;
}

Failed Session::reporter() {
    return [this](const QString& message) { Q_EMIT failed(message); };
}

void Session::poll() {
    run(this, snapshotOf, [this](EngineSnapshot snapshot) {
        m_state.hasLedger = snapshot.ledgerGenesis.has_value();
        if (snapshot.ledgerGenesis)
            m_state.genesis = snapshot.ledgerGenesis;
        m_state.engine = std::move(snapshot.status);
        m_pollTimer.start();
        Q_EMIT stateChanged();
    });
}

void Session::refreshBalances() {
    if (!m_hasEndpoints)
        return;
    cancel(m_balanceJob);
    m_balanceJob = run(
        this, [payer = m_state.payer](Host& host) { return readBalances(host, payer); },
        [this](Balances balances) {
            m_state.genesis = balances.genesis;
            m_state.holdings = std::move(balances.holdings);
            m_state.holdingsAt = balances.at;
            m_state.connectionError.clear();
            m_balanceTimer.start();
        },
        [this](const QString& message) {
            m_state.connectionError = message;
            m_balanceTimer.start();
        });
    m_balanceTimer.stop();
}

void Session::addSigner(const QString& name, const std::shared_ptr<const Signer>& signer) {
    run(
        this, [signer](Host& host) { host.addSigner(signer); },
        [this, payer = Payer{name, signer->address(), signer}] {
            std::erase_if(m_state.payers, [&](const Payer& each) { return each.address == payer.address; });
            m_state.payers.push_back(payer);
            choosePayer(payer.address);
        });
}

void Session::choosePayer(const Address& address) {
    const auto payer = std::ranges::find(m_state.payers, address, &Payer::address);
    if (payer == m_state.payers.end())
        return;
    m_state.payer = *payer;
    m_state.holdings.clear();
    refreshBalances();
    Q_EMIT payerChanged();
    Q_EMIT stateChanged();
}

void Session::addEndpoint(QObject* context, const QString& url, const std::function<void()>& done, Failed failed) {
    run(
        context,
        [url](Host& host) {
            // A drill takes the sandbox's second endpoint down until somebody asks for it.
            if (host.sandbox() && url == Sandbox::archiveUrl)
                host.sandbox()->faults(url).outage = Outage::None;
            return host.engine().addEndpoint(url);
        },
        [this, done] {
            m_hasEndpoints = true;
            refreshBalances();
            done();
        },
        std::move(failed));
}

void Session::send(const SendScope& scope) {
    // Joining a sender that is stopping, or that was told to stop early, would leave the scope unsent.
    if (m_state.sending && (m_state.pausing || m_limited || scope.first))
        m_waiting.push_back(scope);
    else
        startSending(scope);
}

void Session::recover() {
    if (!m_hasEndpoints)
        return;
    run(this, wasLeftInFlight, [this](bool needed) {
        if (needed && !m_state.sending)
            startSending({.goal = SendGoal::Recover});
    });
}

void Session::pause() {
    m_waiting.clear();
    if (!m_state.sending)
        return;
    m_state.pausing = true;
    run(
        this, [](Host& host) { host.engine().stop(); }, [] {});
    Q_EMIT stateChanged();
}

void Session::startSending(const SendScope& scope) {
    m_limited = scope.first.has_value();
    follow(scope, [scope](Host& host) { return host.engine().send(scope); });
}

void Session::serve(const Sending& server) {
    m_serving = true;
    m_limited = false; // A server never ends by itself, so what waited for the end would wait for ever.
    follow({.goal = SendGoal::Serve}, server);
    for (const SendScope& scope : std::exchange(m_waiting, {}))
        send(scope);
}

void Session::follow(const SendScope& scope, const Sending& sending) {
    ++m_sends;
    m_state.sending = true;
    run(
        this, sending,
        [this, scope](const SendResult& result) {
            Q_EMIT sendFinished(scope, result);
            endSending();
        },
        [this](const QString& message) {
            m_waiting.clear();
            Q_EMIT failed(message);
            endSending();
        });
    Q_EMIT stateChanged();
}

void Session::endSending() {
    if (--m_sends > 0)
        return;
    m_state.sending = m_state.pausing = m_serving = false;
    for (const SendScope& scope : std::exchange(m_waiting, {}))
        send(scope);
    refreshBalances();
    Q_EMIT stateChanged();
    if (!m_state.sending)
        Q_EMIT sendingEnded();
}

} // namespace landfall
