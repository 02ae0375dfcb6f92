#include "engine/service/Engine.h"

#include "engine/dispatch/Resolution.h"
#include "engine/dispatch/Sender.h"
#include "engine/domain/Symbols.h"
#include "engine/domain/codes/DispatchCodes.h"
#include "engine/intake/Planner.h"
#include "engine/ledger/Lookups.h"
#include "engine/ledger/SenderLock.h"
#include "engine/rails/chain/ChainCheck.h"
#include "engine/rails/chain/Marker.h"
#include "engine/rails/chain/Strays.h"
#include "engine/solana/Derivation.h"

#include <QScopeGuard>

namespace landfall {
namespace {

/// For a person who waits for one answer.
constexpr Duration shortPatience = 5s;

/// What those who joined a `send` get from it.
struct SharedResult {
    bool ended = false;
    std::optional<SendResult> result;
    std::exception_ptr failure;
};

Task<> signalEnd(const Task<Plan>& task, std::optional<Plan>& plan, std::function<void(bool)> done, Clock& clock) {
    const auto wake = qScopeGuard([&] { clock.after(0ms, [done] { done(true); }); });
    plan = co_await task;
}

/// Cancels the planning when the time is up, even in the middle of a call.
Task<Plan> planWithin(Clock& clock, Duration limit, Task<Plan> task) {
    const Completion<bool> ended;
    std::optional<Plan> plan;
    const Task<> watcher = signalEnd(task, plan, ended.callback(), clock);
    clock.after(limit, [wake = ended.callback()] { wake(false); });
    co_await ended;
    if (!watcher.done())
        throw NoAnswer(codes::noAnswerWithin(limit));
    watcher.result();
    co_return std::move(*plan);
}

} // namespace

struct Engine::Parts {
    Parts(const Environment& environment, QString path, Settings settings, Warn warn)
        : environment(environment), path(std::move(path)),
          connection(environment.clock, environment.transport, environment.random, std::move(settings),
                     std::move(warn)) {}

    /// Another process may create the ledger at any time.
    bool findLedger() {
        if (!ledger && !path.isEmpty() && Ledger::exists(path))
            use(Ledger::open(path, environment.clock));
        return ledger != nullptr;
    }

    void use(std::unique_ptr<Ledger> opened) {
        ledger = std::move(opened);
        connection.rpc.bindTo(ledger->identity().genesis);
    }

    void create(const Blockhash& genesis) {
        use(Ledger::create(path, environment.clock, {Marker::word(environment.random.next()), genesis}));
        ledgerIsOurs = true;
    }

    std::shared_ptr<SenderLock> takeLock() {
        auto held = lock.lock();
        if (!held && !path.isEmpty())
            lock = held = std::make_shared<SenderLock>(path);
        return held;
    }

    Task<Blockhash> connect() {
        findLedger();
        return connection.rpc.connect(std::min<Duration>(connection.settings.patience, 30s));
    }

    /// The status says Checking while the result lives.
    [[nodiscard]] auto beginCheck() {
        if (checks++ == 0)
            connection.checked = {};
        return qScopeGuard([this] { --checks; });
    }

    /// Without a ledger a plan is made against an empty one, so that a refused file creates nothing.
    template <class File>
    Task<Plan> plan(Task<Plan> (*planner)(Connection&, Ledger&, File, PlanOptions), File file, PlanOptions options) {
        const Blockhash genesis = co_await connect();
        const auto empty = ledger ? nullptr : Ledger::create({}, environment.clock, {QStringLiteral("none"), genesis});
        const auto checking = beginCheck();
        const Task<Plan> task = planner(connection, ledger ? *ledger : *empty, std::move(file), std::move(options));
        Plan made = co_await task;
        co_return made;
    }

    Task<SendResult> join(SendScope scope) {
        sender->widen(scope);
        const std::shared_ptr<SharedResult> shared = sending;
        while (!shared->ended)
            co_await environment.clock.sleep(50ms);
        if (shared->failure)
            std::rethrow_exception(shared->failure);
        if (!shared->result)
            throw Refusal(codes::sendingStopped());
        co_return *shared->result;
    }

    Environment environment;
    QString path;
    Connection connection;
    std::unique_ptr<Ledger> ledger;
    bool ledgerIsOurs = false; ///< It was there at the start, or this engine made it.
    Signers signers;
    std::weak_ptr<SenderLock> lock;
    std::shared_ptr<SenderLock> keptLock;
    Sender* sender = nullptr;
    std::shared_ptr<SharedResult> sending;
    int pauses = 0;
    int checks = 0;
};

Engine::Engine(const Environment& environment, const QString& ledgerPath, Settings settings, Warn warn)
    : m_parts(std::make_unique<Parts>(environment, ledgerPath, std::move(settings), std::move(warn))) {
    m_parts->ledgerIsOurs = m_parts->findLedger();
}

Engine::~Engine() = default;

bool Engine::hasLedger() const {
    return m_parts->findLedger();
}

Ledger& Engine::ledger() {
    if (!hasLedger())
        m_parts->use(Ledger::open(m_parts->path, m_parts->environment.clock));
    return *m_parts->ledger;
}

Task<> Engine::createLedger() {
    const Blockhash genesis = co_await connect();
    if (hasLedger())
        co_return;
    const auto lock = m_parts->takeLock();
    if (!hasLedger())
        m_parts->create(genesis);
}

void Engine::lock() {
    m_parts->keptLock = m_parts->takeLock();
}

Task<Blockhash> Engine::connect() {
    return m_parts->connect();
}

Task<> Engine::addEndpoint(QString url) {
    Connection& connection = m_parts->connection;
    RpcClient probe(connection.clock, m_parts->environment.transport, connection.random, connection.settings.backoff);
    probe.add(endpointUrl(url));
    if (hasLedger())
        probe.bindTo(ledger().identity().genesis);
    co_await probe.connect(shortPatience);
    connection.rpc.add(endpointUrl(url), connection.settings.rate, connection.settings.sendRate);
}

Task<EndpointReport> Engine::testEndpoint(QString url) {
    const Environment& environment = m_parts->environment;
    RpcClient probe(environment.clock, environment.transport, environment.random, BackoffShape::FullJitter);
    probe.add(endpointUrl(url));
    EndpointReport report{endpointLabel(endpointUrl(url))};
    report.genesis = co_await probe.connect(shortPatience);
    // A node without history still names a first block, so a search has to show that it keeps one.
    const auto search = probe.ask(calls::statuses(std::array<Signature, 1>(), true), {}, probe.thoroughly());
    const auto first = probe.ask(calls::firstAvailableBlock(), {}, probe.thoroughly());
    const Answer<Statuses> searched = co_await search;
    const Answer<Slot> firstBlock = co_await first;
    report.historyFrom = searched.value ? firstBlock.value : std::nullopt;
    co_return report;
}

Task<std::vector<Holding>> Engine::holdingsOf(Address owner) {
    const Blockhash genesis = co_await connect();
    std::vector<Asset> tokens = hasLedger() ? tokensIn(ledger()) : std::vector<Asset>();
    if (const auto mint = usdcMint(clusterOf(genesis))) {
        constexpr std::uint8_t usdcDecimals = 6;
        const Asset usdc{Token{*mint, programs::token, usdcDecimals}, symbolOf(*mint, genesis)};
        if (std::ranges::find(tokens, usdc) == tokens.end())
            tokens.push_back(usdc);
    }
    std::vector<Address> addresses(1, owner);
    for (const Asset& asset : tokens)
        addresses.push_back(associatedTokenAddress(owner, *asset.token).address);
    const Accounts accounts = co_await m_parts->connection.accounts.read(addresses, shortPatience);
    std::vector<Holding> holdings(1, Holding{Asset(), Amount(accounts.front().value_or(Account()).lamports.value)});
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const auto account = parseTokenAccount(accounts[i + 1].value_or(Account()));
        holdings.push_back({tokens[i], account ? account->amount : Amount()});
    }
    co_return holdings;
}

void Engine::addSigner(std::shared_ptr<const Signer> signer) {
    const Address address = signer->address();
    m_parts->signers[address] = std::move(signer);
}

bool Engine::canSign(const Address& payer) const {
    return m_parts->signers.contains(payer);
}

Task<Plan> Engine::plan(PayoutFile file, PlanOptions options) {
    const auto limit = options.standalone ? options.patience : std::nullopt;
    Task<Plan> task = m_parts->plan(planPayouts, std::move(file), std::move(options));
    return limit ? planWithin(m_parts->environment.clock, *limit, std::move(task)) : std::move(task);
}

Task<Plan> Engine::plan(InstructionFile file, PlanOptions options) {
    return m_parts->plan(planCalls, std::move(file), std::move(options));
}

RunId Engine::accept(const Plan& plan, const QString& actor) {
    if (!plan.problems.empty())
        throw Refusal(plan.located(plan.problems.front()));
    const auto lock = m_parts->takeLock();
    if (!hasLedger())
        m_parts->create(plan.genesis);
    const bool isOutdated = ledger().intents.revision() != plan.revision || ledger().identity().genesis != plan.genesis;
    if (!std::exchange(m_parts->ledgerIsOurs, true) && isOutdated)
        throw Fault(codes::createdMeanwhile(m_parts->path));
    const RunId run = acceptPlan(ledger(), plan, actor);
    wake();
    return run;
}

Task<SendResult> Engine::send(SendScope scope) {
    Parts& parts = *m_parts;
    Ledger& opened = ledger();
    const auto lock = parts.takeLock();
    const int pausesBefore = parts.pauses;
    try {
        co_await connect();
    } catch (const NoAnswer& silence) {
        // Transactions in flight must come to an outcome, if only to unknown.
        if (opened.transactions.live().empty())
            throw;
        parts.connection.warn(silence.reason());
    }
    if (parts.sender) {
        SendResult result = co_await parts.join(scope);
        co_return result;
    }

    Sender sender(parts.connection, opened, parts.signers);
    const auto shared = parts.sending = std::make_shared<SharedResult>();
    parts.sender = &sender;
    const auto end = qScopeGuard([&] {
        parts.sender = nullptr;
        shared->ended = true;
    });
    try {
        sender.widen(scope);
        if (parts.pauses != pausesBefore)
            sender.pause();
        shared->result = co_await sender.run(scope.trigger);
    } catch (...) {
        shared->failure = std::current_exception();
        throw;
    }
    co_return *shared->result;
}

void Engine::include(RunId run) {
    if (m_parts->sender)
        m_parts->sender->widen({run});
}

void Engine::pause() {
    ++m_parts->pauses;
    if (m_parts->sender)
        m_parts->sender->pause();
}

void Engine::wake() {
    if (m_parts->sender)
        m_parts->sender->wake();
}

void Engine::setPatience(Duration patience) {
    m_parts->connection.settings.patience = patience;
}

EngineStatus Engine::status() const {
    const Connection& connection = m_parts->connection;
    EngineStatus status{.throttled = connection.rpc.isThrottled() || connection.rpc.isPaced(),
                        .endpoints = connection.rpc.statuses(),
                        .height = connection.position.roughHeight()};
    if (m_parts->sender) {
        m_parts->sender->describe(status);
    } else if (m_parts->checks > 0) {
        status.activity = Activity::Checking;
        std::tie(status.done, status.total) = connection.checked;
    }
    return status;
}

Task<Finding> Engine::investigate(Signature signature) {
    const std::vector<TransactionRecord> records(1, ledger().transactions.named(signature));
    const std::vector<Inquiry> inquiries = co_await landfall::investigate(m_parts->connection, records);
    co_return inquiries.front().finding;
}

Task<Settlement> Engine::resolve(Signature signature, Verdict verdict, Decision decision, std::optional<Version> seen) {
    const Task<Settlement> task =
        landfall::resolve(m_parts->connection, ledger(), signature, verdict, std::move(decision), seen);
    Settlement settlement = co_await task;
    co_return settlement;
}

Task<> Engine::clear(Address account, Decision decision) {
    const Task<> task = clearQuarantine(m_parts->connection, ledger(), account, std::move(decision));
    co_await task;
    wake();
}

Task<ChainAudit> Engine::auditChain() {
    Ledger& opened = ledger();
    co_await connect();
    const auto checking = m_parts->beginCheck();
    ChainAudit result = co_await checkAgainstChain(m_parts->connection, opened);
    co_return result;
}

void Engine::recordStrays(std::span<const Stray> strays, const Act& act) {
    landfall::recordStrays(ledger(), strays, act);
}

} // namespace landfall
