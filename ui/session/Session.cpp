#include "ui/session/Session.h"

#include "engine/api/webhooks/Notifier.h"
#include "engine/service/Keys.h"
#include "engine/service/Practice.h"
#include "engine/service/Queries.h"
#include "models/Cell.h"
#include "ui/session/Preferences.h"

#include <QFileInfo>

namespace landfall {
namespace {

constexpr Duration statusInterval = 200ms;
/// Each look at the balances spends calls that payments could use.
constexpr Duration balanceInterval = 20s;
constexpr Duration sandboxBalanceInterval = 2s;

constexpr Duration longestFairWait = 6s;

struct EngineSnapshot {
    std::optional<Blockhash> ledgerGenesis;
    EngineStatus status;
    bool hasSender = false;
};

EngineSnapshot snapshotOf(Host& host) {
    Engine& engine = host.engine();
    if (!engine.hasLedger())
        return {.status = engine.status()};
    return {engine.ledger().identity().genesis, engine.status(), hasSender(engine.ledger())};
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

Task<Balances> readBalances(Host& host, std::optional<Address> payer) {
    Balances balances;
    balances.genesis = co_await host.engine().connect();
    if (payer)
        balances.holdings = co_await host.engine().holdingsOf(*payer);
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
            readKeystore();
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
    // g++ 14 crashes if it is given the function itself.
    const auto look = [](Host& host) { return snapshotOf(host); };
    run(this, look, [this](EngineSnapshot snapshot) {
        m_state.hasLedger = snapshot.ledgerGenesis.has_value();
        if (snapshot.ledgerGenesis)
            m_state.genesis = snapshot.ledgerGenesis;
        m_state.hasOtherSender = snapshot.hasSender && snapshot.status.activity == Activity::Idle && !m_state.sending;
        m_state.engine = std::move(snapshot.status);
        const bool isOverdue =
            m_sinceBalancesAsked.isValid() && m_sinceBalancesAsked.hasExpired(longestFairWait.count());
        m_state.endpointHangs = isOverdue && !m_state.engine.throttled;
        m_pollTimer.start();
        Q_EMIT stateChanged();
    });
}

void Session::refreshBalances() {
    if (!m_hasEndpoints)
        return;
    m_balanceJob.cancel();
    if (!m_sinceBalancesAsked.isValid())
        m_sinceBalancesAsked.start();
    m_balanceJob = run(
        this, [payer = m_state.payer](Host& host) { return readBalances(host, payer); },
        [this](Balances balances) {
            m_state.genesis = balances.genesis;
            m_state.holdings = std::move(balances.holdings);
            m_state.holdingsAt = balances.at;
            m_state.connectionError.clear();
            m_sinceBalancesAsked.invalidate();
            m_balanceTimer.start();
        },
        [this](const QString& message) {
            m_state.connectionError = message;
            m_sinceBalancesAsked.invalidate();
            m_balanceTimer.start();
        });
    m_balanceTimer.stop();
}

void Session::command(const std::function<void(Host&)>& work) {
    run(this, work, [] {});
}

void Session::addSigner(const QString& name, const std::shared_ptr<const Signer>& signer) {
    command([signer](Host& host) { host.addSigner(signer); });
    notePayer(name, signer->address());
}

void Session::lockKey(const Address& address) {
    run(
        this, [address](Host& host) { return host.engine().removeSigner(address); },
        [this, address](bool isLocked) {
            if (!isLocked) {
                Q_EMIT failed(tr("A key cannot be locked while this console sends or serves. Pause first."));
                return;
            }
            std::erase_if(m_state.payers, [&](const Payer& each) { return each.address == address; });
            Q_EMIT keysChanged();
        });
}

void Session::notePayer(const QString& name, const Address& address) {
    std::erase_if(m_state.payers, [&](const Payer& each) { return each.address == address; });
    m_state.payers.push_back({name, address});
    Q_EMIT keysChanged();
}

void Session::readKeystore() {
    const auto list = [path = preferences::keystorePath.get()] {
        std::vector<Payer> keys;
        if (QFileInfo::exists(path))
            std::ranges::transform(Keystore::list(path), std::back_inserter(keys), [](const KeyEntry& key) {
                return Payer{key.name, key.address};
            });
        return keys;
    };
    const auto keep = [this](std::vector<Payer> keys, const QString& error) {
        m_state.storedKeys = std::move(keys);
        m_state.keystoreError = error;
        Q_EMIT keysChanged();
    };
    inBackground(
        this, list, [keep](std::vector<Payer> keys) { keep(std::move(keys), {}); },
        [keep](const QString& error) { keep({}, error); });
}

void Session::choosePayer(const Address& address) {
    m_state.payer = address;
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
            if (host.sandbox() && url == practiceArchiveUrl())
                reviveDrillArchive(host);
            return host.engine().addEndpoint(url);
        },
        [this, done] {
            m_hasEndpoints = true;
            refreshBalances();
            done();
        },
        std::move(failed));
}

void Session::send(RunId run, std::optional<std::int64_t> trial) {
    const SendScope scope{
        .run = run, .first = trial, .trigger = AuditTrigger::Console, .actor = preferences::operatorName.get()};
    m_state.runsBeingSent.insert(run);
    m_pausedRuns.erase(run);
    follow(scope, [scope](Host& host) { return api::withWebhooks(host.engine(), host.engine().send(scope)); });
}

void Session::serve(const Sending& server) {
    m_serving = true;
    follow({.goal = SendGoal::Serve}, server);
}

void Session::recover() {
    if (!m_hasEndpoints)
        return;
    run(this, wasLeftInFlight, [this](bool needed) {
        const SendScope scope{.goal = SendGoal::Recover};
        if (needed && !m_state.sending)
            follow(scope, [scope](Host& host) { return api::withWebhooks(host.engine(), host.engine().send(scope)); });
    });
}

void Session::pause(RunId run) {
    command([run, act = Act{preferences::operatorName.get()}](Host& host) { host.engine().pause(run, act); });
    m_pausedRuns.insert(run);
    announceSending();
}

void Session::pauseOwnRuns() {
    // Only `stop` reaches a request that still waits for an endpoint, and it would end a server too.
    if (!m_serving)
        return stop();
    for (const RunId run : m_state.runsBeingSent)
        pause(run);
}

void Session::stop() {
    Q_EMIT stopping();
    command([act = Act{preferences::operatorName.get()}](Host& host) { host.engine().stop(act); });
    m_pausedRuns.insert(m_state.runsBeingSent.begin(), m_state.runsBeingSent.end());
    announceSending();
}

void Session::follow(const SendScope& scope, const Sending& sending) {
    ++m_sends;
    const auto finished = [this, scope](const SendResult& result) {
        Q_EMIT sendFinished(scope, result);
        endSending(scope);
    };
    const auto broke = [this, scope](const QString& message) {
        Q_EMIT failed(message);
        endSending(scope);
    };
    run(this, sending, finished, broke);
    announceSending();
}

void Session::endSending(const SendScope& scope) {
    --m_sends;
    if (scope.run)
        m_state.runsBeingSent.erase(m_state.runsBeingSent.find(*scope.run));
    if (scope.goal == SendGoal::Serve)
        m_serving = false;
    refreshBalances();
    announceSending();
    if (!m_state.sending)
        Q_EMIT sendingEnded();
}

void Session::announceSending() {
    const auto isPaused = [this](RunId run) { return m_pausedRuns.contains(run); };
    m_state.sending = m_sends > 0;
    m_state.pausing = !m_state.runsBeingSent.empty() && std::ranges::all_of(m_state.runsBeingSent, isPaused);
    Q_EMIT stateChanged();
}

QString SessionState::nameOf(const Address& address) const {
    for (const std::vector<Payer>* known : {&storedKeys, &payers}) {
        if (const auto found = std::ranges::find(*known, address, &Payer::address); found != known->end())
            return found->name;
    }
    return {};
}

QString holdingsText(const std::vector<Holding>& holdings) {
    QStringList amounts;
    for (const Holding& holding : holdings) {
        if (holding.amount.value > 0 || !holding.asset.token)
            amounts << shortMoneyText(holding.asset, holding.amount);
        if (holding.delegate)
            amounts << fill(Session::tr("%1 may spend %2"), shortened(toText(*holding.delegate)),
                            shortMoneyText(holding.asset, holding.allowance));
    }
    return amounts.join("  ·  ");
}

} // namespace landfall
