#include "engine/service/Engine.h"

#include "engine/intake/Planner.h"
#include "engine/service/EngineParts.h"

namespace landfall {
namespace {

template <class File>
using Planner = Task<Plan> (*)(Connection&, HistoryReader&, const Ledger&, File, PlanOptions);

/// Without a ledger a plan is made against an empty one, so that a refused file creates nothing.
template <class File>
Task<Plan> planWith(EngineParts& parts, Planner<File> planner, File file, PlanOptions options) {
    const Blockhash genesis = co_await parts.connect();
    std::unique_ptr<Ledger> empty;
    if (!parts.findLedger()) {
        // It has no past, so no history is read on its account.
        const Slot never(std::numeric_limits<std::int64_t>::max());
        empty = Ledger::create({}, parts.environment.clock, {.id = "none", .genesis = genesis, .createdSlot = never});
    }
    options.throughProvider = parts.provider.account() == options.payer;
    if (options.throughProvider)
        options.maxPerTransaction = 1;
    parts.connection.readAheadFor(options.delegate.value_or(options.payer));
    const auto checking = parts.beginCheck();
    const Ledger& ledger = empty ? *empty : parts.ledger();
    const Task<Plan> task = planner(parts.connection, parts.history, ledger, std::move(file), std::move(options));
    Plan made = co_await task;
    co_return made;
}

Task<> connectToSend(EngineParts& parts) {
    try {
        co_await parts.connect();
    } catch (const NoAnswer& silence) {
        // Transactions in flight must come to an outcome, if only to unknown.
        if (parts.ledger().transactions.payersWithLive().empty())
            throw;
        parts.connection.warn(silence.reason());
    }
}

} // namespace

Engine::Engine(const Environment& environment, const QString& ledgerPath, Settings settings, Warn warn)
    : m_parts(std::make_unique<EngineParts>(environment, ledgerPath, std::move(settings), std::move(warn))) {
    m_parts->findLedger();
}

Engine::~Engine() = default;

bool Engine::hasLedger() const {
    return m_parts->findLedger();
}

const Ledger& Engine::ledger() const {
    return m_parts->ledger();
}

Signal& Engine::committed() {
    return m_parts->committed;
}

Task<> Engine::createLedger() {
    const Blockhash genesis = co_await connect();
    if (hasLedger())
        co_return;
    requireFitForSending(m_parts->path);
    // The ledger notes the slot of its creation, since no history before that can hold its id.
    const Persistence persistence = m_parts->connection.rpc.thoroughly();
    co_await m_parts->connection.position.refreshFinalized(persistence);
    m_parts->createLedger(genesis);
}

void Engine::addSigner(std::shared_ptr<const Signer> signer) {
    const Address address = signer->address();
    m_parts->signers[address] = std::move(signer);
    m_parts->workChanged.notify();
}

bool Engine::removeSigner(const Address& address) {
    if (!m_parts->sending.expired())
        return false;
    m_parts->signers.erase(address);
    return true;
}

const Signers& Engine::signers() const {
    return m_parts->signers;
}

Task<Plan> Engine::plan(PayoutFile file, PlanOptions options) {
    return planWith(*m_parts, planPayouts, std::move(file), std::move(options));
}

Task<Plan> Engine::plan(InstructionFile file, PlanOptions options) {
    return planWith(*m_parts, planCalls, std::move(file), std::move(options));
}

RunId Engine::accept(const Plan& plan, const QString& actor) {
    if (!plan.problems.empty())
        throw Refusal(plan.located(plan.problems.front()));
    requireFitForSending(m_parts->path);
    m_parts->createLedger(plan.genesis);
    return acceptPlan(m_parts->ledger(), plan, actor);
}

Task<SendResult> Engine::send(SendScope scope) {
    m_parts->ledger();
    requireFitForSending(m_parts->path);
    std::shared_ptr<Sending> sending = m_parts->sending.lock();
    if (!sending) {
        sending = std::make_shared<Sending>(*m_parts);
        m_parts->sending = sending;
    }
    Task<> connecting = connectToSend(*m_parts);
    const Task<SendResult> task = sending->dispatcher.send(std::move(scope), std::move(connecting));
    SendResult result = co_await task;
    co_return result;
}

void Engine::stop(const Act& act) {
    if (const auto sending = m_parts->sending.lock())
        sending->dispatcher.stop(act);
}

void Engine::stopServing() {
    if (const auto sending = m_parts->sending.lock())
        sending->dispatcher.stopServing();
}

void Engine::setPatience(Duration patience) {
    m_parts->connection.settings.patience = patience;
}

EngineStatus Engine::status() const {
    const Connection& connection = m_parts->connection;
    EngineStatus status{.throttled = connection.rpc.isThrottled() || connection.rpc.isPaced(),
                        .endpoints = connection.rpc.statuses(),
                        .height = connection.position.roughHeight()};
    if (const auto sending = m_parts->sending.lock()) {
        sending->dispatcher.describe(status);
    } else if (m_parts->checks > 0) {
        status.activity = Activity::Checking;
        std::tie(status.done, status.total) = connection.checked;
    }
    return status;
}

} // namespace landfall
