#include "tests/api/Rig.h"

#include "engine/service/Restore.h"
#include "tests/api/Contract.h"

#include <QDeadlineTimer>
#include <QJsonDocument>
#include <QTimer>

namespace landfall::test {
namespace {

Secret rigPassphrase() {
    return Secret::copyOf(asBytes("a passphrase"));
}

std::shared_ptr<Keypair> numberedKey(int number, std::uint8_t family) {
    std::array<std::uint8_t, Keypair::seedSize> seed{};
    std::memcpy(seed.data(), &number, sizeof number);
    seed.back() = family;
    return std::make_shared<Keypair>(seed);
}

/// `work` does a step of its own, and says whether there was one.
void pumpUntil(const Rig::Condition& condition, const Rig::Condition& work) {
    const QDeadlineTimer limit(120s);
    QTimer heartbeat;
    heartbeat.start(20ms);
    while (!condition()) {
        require(!limit.hasExpired(), "what the test waits for never happens");
        QCoreApplication::processEvents(work() ? QEventLoop::AllEvents : QEventLoop::WaitForMoreEvents);
    }
}

} // namespace

Ask Ask::with(const QString& member, const QJsonValue& value) const {
    Ask other = *this;
    other.body.insert(member, value);
    return other;
}

Ask Ask::withHeader(const QString& name, const QString& value) const {
    Ask other = *this;
    other.headers[name] = value;
    return other;
}

Ask Ask::under(const QString& otherKey) const {
    Ask other = *this;
    other.key = otherKey;
    return other;
}

Ask Ask::by(const QString& otherToken) const {
    Ask other = *this;
    other.token = otherToken;
    return other;
}

Rig::Rig(int payers) {
    m_ledger = Ledger::create(m_folder.filePath("ledger.db"), clock, {"testtest", chain.genesis()});
    Keystore keystore = Keystore::create(keystorePath(), rigPassphrase(), KdfCost::minimal());
    for (int i = 0; i < payers; ++i) {
        const KeyEntry key = keystore.add(fill("payer-%1", i), *numberedKey(i, 1));
        chain.welcome(key.address);
        wallets.push_back(stores().wallets.ensure(key.address, key.name));
    }
    admin = issue({.name = "admin", .role = api::Role::Admin});
    start(Keys::Unlocked);
}

Rig::~Rig() {
    kill();
}

void Rig::startEngine() {
    m_engine = std::make_unique<Engine>(Environment{clock, chainClock, m_random}, m_ledger->db.path(),
                                        Settings{.urls = {Sandbox::url}, .patience = 30s});
}

void Rig::start(Keys keys) {
    startEngine();
    m_server = std::make_unique<api::Server>(*m_engine, options);
    if (keys == Keys::Unlocked)
        m_server->api().useKeystore(keystore());
    m_serving = m_server->serve();
}

Keystore Rig::keystore() const {
    return Keystore::unlock(keystorePath(), rigPassphrase());
}

void Rig::kill() {
    m_serving.reset();
    m_server.reset();
    m_engine.reset();
}

void Rig::restart(Keys keys) {
    kill();
    start(keys);
}

void Rig::backUp() {
    m_ledger->backUp(m_folder.filePath("backup.db"));
}

void Rig::restore() {
    kill();
    const QString path = m_ledger->path();
    m_ledger.reset();
    putBackupInPlace(m_folder.filePath("backup.db"), path);
    m_ledger = Ledger::open(path, clock);
    startEngine();
    clock.run(m_engine->catchUp({"operator", "restored"}));
    restart();
}

void Rig::setCalendarError(Duration error) {
    clock.shiftCalendar(error - chainClock.calendarError);
    chainClock.calendarError = error;
}

void Rig::pauseScheduler() {
    options.scheduleInterval = 1000h;
    restart();
}

api::IssuedCredential Rig::issue(const api::Credential& wanted) {
    return stores().credentials.create(wanted, "operator");
}

QByteArray Rig::bytesOf(const Ask& ask) const {
    const QByteArray body = ask.rawBody.value_or(ask.body.isEmpty() ? QByteArray() : QJsonDocument(ask.body).toJson());
    QMap<QString, QString> headers{{"Host", "127.0.0.1"}, {"Content-Length", toText(body.size())}};
    if (const QString token = ask.token.value_or(admin.token); !token.isEmpty())
        headers["Authorization"] = "Bearer " + token;
    if (!ask.key.isEmpty())
        headers["Idempotency-Key"] = ask.key;
    headers.insert(ask.headers);
    QString head = fill("%1 %2 HTTP/1.1\r\n", ask.method, ask.path);
    for (const QString& name : headers.keys())
        head += fill("%1: %2\r\n", name, headers[name]);
    return head.toUtf8() + "\r\n" + body;
}

std::unique_ptr<Exchange> Rig::begin(const Ask& ask) const {
    auto exchange = std::make_unique<Exchange>(m_server->port(), bytesOf(ask));
    exchange->method = ask.method;
    exchange->path = ask.path;
    return exchange;
}

Reply Rig::await(Exchange& exchange) {
    // Lists are read on a thread of their own, in real time. Of the GETs, only balances need the clock.
    const bool needsClock =
        exchange.method != u"GET" || exchange.path.contains(u"wallets") || exchange.path == u"/metrics";
    // Metrics need both, so for them it moves no further than a balance may take.
    const Instant limit = exchange.path == u"/metrics" ? clock.now() + 3s : Instant::max();
    pumpUntil([&] { return exchange.isReady(); },
              [&] {
                  return needsClock && clock.now() < limit && m_server && m_server->api().openRequests() > 0 &&
                         clock.step();
              });
    Reply reply = exchange.take();
    if (reply.status >= 200) {
        for (const QString& departure : departuresOf(exchange.method, exchange.path, reply))
            QTest::qFail(qPrintable(fill("%1 %2: %3", exchange.method, exchange.path, departure)), __FILE__, __LINE__);
    }
    return reply;
}

Reply Rig::retry(const std::function<Reply()>& attempt) {
    for (int number = 1;; ++number) {
        Reply reply = attempt();
        const bool again = reply.status == 0 || reply.status >= 500 || reply.status == 429 ||
                           reply.gist() == u"409 IDEMPOTENCY_KEY_IN_FLIGHT";
        if (!again || number == 8)
            return reply;
        clock.advance(std::max<Duration>(reply.headers.value("retry-after").toInt() * 1s, 250ms * (1 << number)));
    }
}

void Rig::deliverUntil(const Condition& condition) {
    pumpUntil(condition, [] { return false; });
}

std::unique_ptr<Exchange> Rig::beginUntil(const Ask& ask, const Condition& condition) {
    auto exchange = begin(ask);
    deliverUntil([&] { return m_server->api().openRequests() > 0; });
    runUntil(condition);
    return exchange;
}

void Rig::runUntil(const Condition& condition) {
    const Instant limit = clock.now() + 10min;
    while (!condition())
        require(clock.now() < limit && clock.step(), "what the test waits for never happens");
}

void Rig::settle() {
    runUntil([this] { return m_ledger->runs.totals().open() == 0; });
    chain.advance(200); // Whatever else was sent lands or expires.
}

void Rig::leap(Duration span) {
    clock.shiftCalendar(span);
    clock.advance(2s);
}

void Rig::loseTrack(const std::function<void()>& pay) {
    chain.hooks().onSigned = [this](const Transaction&) { chain.faults().outage = Outage::Reset; };
    pay();
    runUntil([this] { return m_ledger->runs.totals().count(IntentState::Unknown) > 0; });
    chain.hooks().onSigned = {};
    chain.faults().outage = Outage::None;
}

Address Rig::person(int number) {
    return numberedKey(number, 0)->address();
}

Ask Rig::transfer(const QString& key, int recipient) const {
    return {"POST",
            transfersPath,
            {{"sourceCustodyWalletId", wallets.at(0).id},
             {"destination", toText(person(recipient))},
             {"token", "SOL"},
             {"amount", "1"}},
            key};
}

Ask Rig::batch(const QString& key, int recipients) {
    QJsonArray rows;
    for (int i = 0; i < recipients; ++i)
        rows << QJsonObject{{"counterpartyAccountId", account(i)}, {"amount", "1"}};
    return {
        "POST",
        batchesPath,
        {{"externalId", "run"}, {"sourceCustodyWalletId", wallets.at(0).id}, {"token", "SOL"}, {"recipients", rows}},
        key};
}

Ask Rig::schedule(const QString& key) {
    return {"POST",
            schedulesPath,
            {{"sourceCustodyWalletId", wallets.at(0).id},
             {"counterpartyId", counterparty()},
             {"counterpartyAccountId", account(0)},
             {"token", "SOL"},
             {"amount", "1"},
             {"periodHours", 24}},
            key};
}

QString Rig::counterparty() {
    if (m_counterparty.isEmpty())
        m_counterparty = send({"POST", "/v1/counterparties", {{"entityType", "business"}, {"displayName", "Payees"}}})
                             .text("data.counterparty.id");
    return m_counterparty;
}

QString Rig::account(int number) {
    if (!m_accounts.contains(number)) {
        const QJsonObject details{{"network", "solana"}, {"address", toText(person(number))}};
        const Ask create{"POST",
                         "/v1/counterparties/" + counterparty() + "/accounts",
                         {{"accountKind", "crypto_wallet"}, {"details", details}}};
        m_accounts[number] = send(create).text("data.account.id");
    }
    return m_accounts[number];
}

} // namespace landfall::test
