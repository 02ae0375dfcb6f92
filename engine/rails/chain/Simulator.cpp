#include "engine/rails/chain/Simulator.h"

#include "engine/domain/codes/BuildingCodes.h"
#include "engine/domain/codes/ControlCodes.h"
#include "engine/domain/codes/Money.h"
#include "engine/rails/chain/Marker.h"
#include "engine/rails/chain/Outcomes.h"
#include "engine/solana/Accounts.h"
#include "engine/solana/Derivation.h"

namespace landfall {
namespace {

/// A program says why it fails at the end of its log.
constexpr qsizetype logLinesKept = 10;

Reason withLogs(const Reason& reason, const QStringList& logs) {
    if (logs.isEmpty())
        return reason;
    Reasons lines;
    for (const QString& line : logs.mid(std::max<qsizetype>(0, logs.size() - logLinesKept)))
        lines.emplace_back(printable(line));
    return codes::withLogs(reason, asLines(lines));
}

} // namespace

tl::expected<Message, Reason> PreparedTransaction::marked(const Ledger& ledger, const Run& run,
                                                          std::int64_t sequence) const {
    MessageDraft whole = draft;
    const Marker marker = Marker::of(ledger.identity(), run, intents, sequence);
    whole.instructions.push_back(instructions::memo(marker.text()));
    return compile(whole);
}

Simulator::Kind Simulator::kindOf(const PreparedTransaction& prepared) {
    const Payment& first = prepared.intents.front().payment;
    return {shapeOf(first), prepared.draft.version, travelsAlone(first)};
}

std::size_t Simulator::sizeOf(const PreparedTransaction& prepared) {
    const Payment& first = prepared.intents.front().payment;
    return travelsAlone(first) ? first.memo.toStdU32String().size() : prepared.intents.size();
}

bool Simulator::hasMeasured(const PreparedTransaction& prepared) const {
    const auto known = m_measures.find(kindOf(prepared));
    return known != m_measures.end() && known->second.size >= sizeOf(prepared);
}

Task<std::optional<Simulation>> Simulator::measure(const Run& run, const PreparedTransaction& prepared, bool always) {
    const bool isCall = prepared.intents.front().payment.isCall();
    const bool isCovered = hasMeasured(prepared);
    if (!always && !isCall && isCovered)
        co_return m_measures.at(kindOf(prepared)).simulation;
    const std::optional<Simulation> simulation = co_await simulate(run, prepared);
    if (simulation && !isCall && !isCovered)
        m_measures[kindOf(prepared)] = {*simulation, sizeOf(prepared)};
    co_return simulation;
}

Task<> Simulator::rehearse(const Run& run, const PreparedTransaction& prepared) {
    const auto message = prepared.marked(m_ledger, run, m_ledger.transactions.nextId().value);
    if (!message || hasMeasured(prepared))
        co_return;
    const Persistence oneTry{.tries = 0};
    const Answer<Simulation> answer = co_await ask(*message, oneTry);
    if (answer.value && answer.value->error.isEmpty())
        m_measures[kindOf(prepared)] = {*answer.value, sizeOf(prepared)};
}

Task<Answer<Simulation>> Simulator::ask(const Message& message, Persistence persistence) {
    const auto call =
        m_connection.rpc.ask(calls::simulate(message, m_connection.position.recentSlot()), {}, persistence);
    Answer<Simulation> answer = co_await call;
    const bool wentWell = answer.value && answer.value->error.isEmpty();
    if (wentWell && answer.value->fee > Lamports() && answer.value->fee != feeOf(message))
        m_hasOwnFeeRules = true;
    co_return answer;
}

Task<std::optional<Lamports>> Simulator::baseFeeOf(const Run& run, const PreparedTransaction& prepared) {
    if (!m_hasOwnFeeRules)
        co_return prepared.baseFee;
    const bool isCall = prepared.intents.front().payment.isCall();
    const std::tuple key(kindOf(prepared), prepared.draft.budget->computeUnits, prepared.draft.budget->loadedBytes);
    if (!isCall && m_baseFees.contains(key))
        co_return m_baseFees.at(key);
    const std::optional<Simulation> simulation = co_await simulate(run, prepared);
    if (!simulation)
        co_return std::nullopt;
    const Lamports fee = simulation->fee > Lamports() ? *simulation->fee : prepared.baseFee;
    if (!isCall)
        m_baseFees[key] = fee;
    co_return fee;
}

Task<std::optional<Simulation>> Simulator::simulate(const Run& run, const PreparedTransaction& prepared) {
    const auto message = prepared.marked(m_ledger, run, m_ledger.transactions.nextId().value);
    if (!message) {
        failAll(m_ledger, prepared.intents, codes::cannotBeBuilt(message.error()));
        co_return std::nullopt;
    }
    const Task<Answer<Simulation>> asking = ask(*message, m_connection.rpc.thoroughly(m_patience));
    Answer<Simulation> answer = co_await asking;
    if (answer.value && answer.value->error.isEmpty())
        co_return answer.value;

    const TransactionError error = parseTransactionError(answer.value ? answer.value->error : QString());
    if (answer.value)
        answer.failure = RpcFailure{classOf(error), Trouble::Call, printable(error.json)};
    if (answer.failure->errorClass == ErrorClass::Transport)
        answer.throwNoAnswer();
    const bool refusesVersion = !answer.value || error.name == "UnsupportedVersion";
    if (refusesVersion && message->version == MessageVersion::V1 && m_connection.fallBackToLegacy())
        co_return std::nullopt;

    forget();
    if (!refusesVersion)
        co_await recordFailure(run, prepared, *message, *answer.value);
    else if (prepared.intents.front().payment.isCall())
        failAll(m_ledger, prepared.intents, codes::cannotBeBuilt(answer.complaint()));
    else
        m_ledger.runs.pause(run.id, {.reason = codes::versionRefused(answer.complaint())});
    co_return std::nullopt;
}

Task<> Simulator::recordFailure(const Run& run, const PreparedTransaction& prepared, const Message& message,
                                const Simulation& failed) {
    // The programs that a cluster starts with can be called only from its second slot on.
    if (failed.slot == Slot())
        throw NoAnswer(codes::waitingFor(codes::clusterJustStarted()));
    const Payment& first = prepared.intents.front().payment;
    Blame blame = blameFor(message, parseTransactionError(failed.error), first.isCall());
    if (blame.mayBeTheSource()) {
        const std::optional<TokenAccount> source = co_await readSource(run.payer, *first.asset.token);
        if (!source || source->frozen)
            blame = {Cause::Asset, 0, codes::sourceUnusable()};
    } else if (blame.cause == Cause::Asset && run.delegate) {
        const Task<Reason> reading = lackOfAllowance(run, prepared);
        const Reason lack = co_await reading;
        blame.reason = lack.isEmpty() ? blame.reason : lack;
    } else if (blame.cause == Cause::DrainsPayer) {
        const bool isEmpty = co_await cannotPayAnyFee(run.payer, prepared.baseFee);
        if (isEmpty)
            blame = {Cause::Payer, 0, codes::payerLacksSol()};
    } else if (blame.cause == Cause::Payment && first.isCall()) {
        blame.reason = withLogs(blame.reason, failed.logs);
    }
    applyBlame(m_ledger, prepared.intents, blame);
    if (blame.cause == Cause::Passing || blame.cause == Cause::TransferFee)
        throw NoAnswer(codes::waitingFor(blame.reason));
}

Task<std::optional<TokenAccount>> Simulator::readSource(Address payer, Token token) {
    const Task<Accounts> read = m_connection.accounts.read({associatedTokenAddress(payer, token).address}, m_patience);
    const Accounts accounts = co_await read;
    co_return accounts.front() ? parseTokenAccount(*accounts.front()) : std::nullopt;
}

/// The token programs give one error for too small an allowance and for too small a balance.
Task<Reason> Simulator::lackOfAllowance(const Run& run, const PreparedTransaction& prepared) {
    const Asset& asset = prepared.intents.front().payment.asset;
    const std::optional<TokenAccount> source = co_await readSource(run.payer, *asset.token);
    Total needed;
    for (const Intent& intent : prepared.intents)
        needed += intent.payment.amount;
    const Amount allowance = source ? source->allowanceOf(*run.delegate) : Amount();
    co_return allowance < needed ? codes::allowanceLeft(money(asset, allowance)) : Reason();
}

/// Whether the fee alone would take the payer below its rent minimum, whatever the call does.
Task<bool> Simulator::cannotPayAnyFee(Address payer, Lamports fee) {
    const Task<Accounts> read = m_connection.accounts.read({payer}, m_patience);
    const Accounts accounts = co_await read;
    const Lamports rentMinimum = co_await m_connection.rentMinimum(0, m_patience);
    co_return Total(accounts.front().value_or(Account()).lamports) < Total(rentMinimum) + fee;
}

} // namespace landfall
