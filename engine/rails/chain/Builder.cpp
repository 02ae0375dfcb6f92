#include "engine/rails/chain/Builder.h"

#include "engine/domain/codes/BuildingCodes.h"
#include "engine/rails/Screening.h"
#include "engine/rails/chain/Fees.h"
#include "engine/rails/chain/Outcomes.h"
#include "engine/rails/chain/ReadyCalls.h"
#include "engine/solana/Accounts.h"
#include "engine/solana/Call.h"
#include "engine/solana/Wire.h"

namespace landfall {
namespace {

/// Short, so that the sender stays free to pause. It asks again for as long as its own patience lasts.
constexpr Duration buildPatience = 1s;
/// It reads this many transactions' worth of intents more than it needs, so that shapes which alternate fill theirs.
constexpr int spareTransactions = 3;
/// Orders that come this soon after a batch are likely to be followed by more.
constexpr Duration burstOfOrders = 200ms;

const Intent& mostOftenExpired(std::span<const Intent> intents) {
    return *std::ranges::max_element(intents, {}, &Intent::expiries);
}

/// Its limits are the greatest, until a simulation has shown what it needs. A call still lacks its instructions.
PreparedTransaction draftOf(const Run& run, std::vector<Intent> intents, MessageVersion version) {
    PreparedTransaction prepared{std::move(intents), {.version = version, .payer = run.signer()}, signatureFee};
    prepared.draft.budget = Budget{maxComputeUnits, maxLoadedBytes};
    if (!prepared.intents.front().payment.isCall())
        prepared.draft.instructions = transferInstructions(run.payer, run.delegate, prepared.intents);
    return prepared;
}

} // namespace

Builder::Builder(Connection& connection, Ledger& ledger)
    : m_connection(connection), m_ledger(ledger), m_rechecker(connection, ledger),
      m_simulator(connection, ledger, buildPatience) {}

bool Builder::screen(const Run& run, std::span<const Intent> intents) {
    if (!screenBeforeSigning(m_ledger, run, intents))
        return false;
    if (mostOftenExpired(intents).expiries < mostExpiries)
        return true;
    m_ledger.runs.pause(run.id, {.reason = codes::keepsExpiring()});
    return false;
}

Packing Builder::packingOf(const Intent& intent) const {
    return intent.payment.packing ? m_ledger.intents.packing(*intent.payment.packing) : Packing();
}

bool Builder::isAlwaysSimulated(const Intent& intent) const {
    return packingOf(intent).simulate || intent.nextReason != BuildReason::First;
}

/// A lone order leaves at once. In a burst, orders that may share a transaction first get a moment to fill it.
bool Builder::waitsForCompany(const Run& run, std::span<const Intent> pending, int capacity) const {
    const auto mayShare = [](const Intent& intent) { return !intent.payment.packing; };
    const auto built = m_builtAt.find(run.id);
    const bool isBurst = built != m_builtAt.end() && m_connection.clock.now() < built->second + burstOfOrders;
    return run.kind == RunKind::Api && isBurst && std::ssize(pending) < capacity &&
           std::ranges::all_of(pending, mayShare);
}

Task<MessageVersion> Builder::versionFor(std::size_t largestMessage) {
    const MessageVersion ofCluster = co_await m_connection.version(buildPatience);
    co_return largestMessage < largestV1Message ? MessageVersion::Legacy : ofCluster;
}

std::vector<std::vector<Intent>> Builder::groupsOf(const Run& run, std::vector<Intent> intents, std::size_t count,
                                                   MessageVersion version) const {
    const auto limitOf = [this](PackingId id) { return m_ledger.intents.packing(id).maxIntents; };
    return pack(std::move(intents), count, version, limitOf, run.delegate.has_value());
}

Task<> Builder::rehearse(Run run, std::size_t largestMessage) {
    const MessageVersion version = co_await versionFor(largestMessage);
    const std::optional<AssetId> asset = m_ledger.intents.nextAssetOf(run);
    if (!asset)
        co_return;
    std::vector<Intent> pending = m_ledger.intents.due(run, *asset, capacityOf({}, version));
    if (pending.empty() || pending.front().payment.isCall() || isAlwaysSimulated(pending.front()))
        co_return;
    const PreparedTransaction first = draftOf(run, groupsOf(run, std::move(pending), 1, version).front(), version);
    co_await m_simulator.rehearse(run, first);
}

Task<Builder::Batch> Builder::prepare(Run run, AssetId asset, std::size_t count, std::size_t largestMessage) {
    const MessageVersion version = co_await versionFor(largestMessage);
    const int capacity = capacityOf({}, version);
    const int expectedSize = m_groupSizes.try_emplace(run.id, capacity).first->second;
    const int window = static_cast<int>(count) * expectedSize + spareTransactions * capacity;
    std::vector<Intent> pending = m_ledger.intents.due(run, asset, window);
    const bool isCutOff = std::ssize(pending) == window;
    Batch batch;
    if (pending.empty() || count == 0 || !screen(run, pending))
        co_return batch;
    batch.waits = waitsForCompany(run, pending, capacity);
    if (batch.waits)
        co_return batch;

    if (pending.front().payment.isCall()) {
        pending = readyCalls(m_ledger, run, pending);
        batch.waits = pending.empty();
    } else {
        const Task<std::vector<Intent>> refreshing = m_rechecker.refresh(run, asset, std::move(pending), buildPatience);
        pending = co_await refreshing;
    }
    if (pending.empty())
        co_return batch;

    std::vector<std::vector<Intent>> groups = groupsOf(run, std::move(pending), count, version);
    const std::size_t largest = std::ranges::max_element(groups, {}, &std::vector<Intent>::size)->size();
    m_groupSizes[run.id] = static_cast<int>(largest);
    // The end of the window may have cut the last group short.
    if (isCutOff && groups.size() > 1 && groups.back().size() < largest)
        groups.pop_back();

    std::map<FeeLevel, FeeMarket> markets;
    for (std::vector<Intent>& group : groups) {
        const FeeLevel level = packingOf(group.front()).feeLevel;
        const Task<std::optional<PreparedTransaction>> task = prepareOne(run, std::move(group), version);
        std::optional<PreparedTransaction> prepared = co_await task;
        if (!prepared)
            break;
        if (!markets.contains(level)) {
            const FeeMarket market = co_await readFeeMarket(m_connection, m_ledger, run.signer(), level, buildPatience);
            markets[level] = market;
        }
        offerPriorityFee(*prepared, markets.at(level));
        batch.transactions.push_back(std::move(*prepared));
    }
    if (batch.transactions.empty())
        co_return batch;
    batch.lifetime = co_await m_connection.freshBlockhash(buildPatience);
    m_builtAt[run.id] = m_connection.clock.now();
    co_return batch;
}

/// Nothing if it cannot be sent. The ledger then says why.
Task<std::optional<PreparedTransaction>> Builder::prepareOne(const Run& run, std::vector<Intent> intents,
                                                             MessageVersion version) {
    PreparedTransaction prepared = draftOf(run, std::move(intents), version);
    const Intent& first = prepared.intents.front();
    if (first.payment.isCall()) {
        const Reason fault = co_await spellOutCall(run, prepared);
        if (!fault.isEmpty()) {
            failAll(m_ledger, prepared.intents, codes::cannotBeBuilt(fault));
            co_return std::nullopt;
        }
    }

    const bool alwaysSimulate = isAlwaysSimulated(first);
    const std::optional<Simulation> measured = co_await m_simulator.measure(run, prepared, alwaysSimulate);
    if (!measured)
        co_return std::nullopt;
    prepared.draft.budget = budgetFor(*measured, prepared.intents);
    const std::optional<Lamports> baseFee = co_await m_simulator.baseFeeOf(run, prepared);
    if (!baseFee)
        co_return std::nullopt;
    prepared.baseFee = *baseFee;
    if (!isWithinMaxFee(run, prepared))
        co_return std::nullopt;
    co_return std::optional(std::move(prepared));
}

/// A call that costs too much fails alone. A transfer that does so pauses its run, since all the others would too.
bool Builder::isWithinMaxFee(const Run& run, const PreparedTransaction& prepared) {
    if (prepared.baseFee <= m_connection.settings.maxFee)
        return true;
    const Reason reason = codes::overMaxFee(prepared.baseFee, m_connection.settings.maxFee);
    if (prepared.intents.front().payment.isCall())
        failAll(m_ledger, prepared.intents, reason);
    else
        m_ledger.runs.pause(run.id, {.reason = reason});
    return false;
}

void Builder::offerPriorityFee(PreparedTransaction& prepared, const FeeMarket& market) const {
    const Intent& neediest = mostOftenExpired(prepared.intents);
    const bool hasExpired = neediest.expiries > 0 && neediest.transaction;
    const Lamports lastFee = hasExpired ? m_ledger.transactions.get(*neediest.transaction).fee : Lamports();
    Budget& budget = *prepared.draft.budget;
    budget.priorityFee = market.offer(prepared.baseFee, budget.computeUnits, neediest.expiries, lastFee);
}

/// Gives what is wrong with the call, if anything.
Task<Reason> Builder::spellOutCall(const Run& run, PreparedTransaction& prepared) {
    const auto call = decodeCall(prepared.intents.front().payment.call);
    if (!call)
        m_ledger.db.throwDamaged(codes::malformedCall(prepared.intents.front().id));
    const Accounts accounts = co_await m_connection.accounts.read(call->tables, buildPatience);
    for (std::size_t i = 0; i < accounts.size(); ++i) {
        if (auto table = accounts[i] ? parseLookupTable(call->tables[i], *accounts[i]) : std::nullopt)
            prepared.draft.tables.push_back(std::move(*table));
    }
    auto resolved = resolveCall(*call, run.payer, prepared.draft.tables);
    if (!resolved)
        co_return resolved.error();
    prepared.draft.instructions = std::move(*resolved);
    // A call's instructions keep their own indexes, which signature checks refer to and errors name.
    prepared.draft.budgetAt = prepared.draft.instructions.size();
    prepared.baseFee = signatureFeesOf(*call);
    if (!call->tables.empty())
        prepared.draft.version = MessageVersion::V0;
    co_return Reason();
}

std::vector<UnsignedTransaction> Builder::seal(Batch batch, const Run& run) {
    std::vector<UnsignedTransaction> all;
    // Ids grow at least as fast as these numbers, so no two stored transactions of one payer share one.
    std::int64_t sequence = m_ledger.transactions.nextId().value;
    for (PreparedTransaction& prepared : batch.transactions) {
        if (!screen(run, prepared.intents))
            break;
        prepared.draft.blockhash = batch.lifetime.blockhash;
        auto message = prepared.marked(m_ledger, run, sequence);
        if (!message) {
            failAll(m_ledger, prepared.intents, codes::cannotBeBuilt(message.error()));
            continue;
        }
        const Intent& first = prepared.intents.front();
        const Lamports fee = prepared.baseFee + budgetOf(*message).priorityFee.value;
        require(fee <= m_connection.settings.maxFee, "no transaction costs more than the limit on fees");
        const TransactionRecord record{.run = run.id,
                                       .payer = run.payer,
                                       .lifetime = batch.lifetime,
                                       .reason = first.nextReason,
                                       .replaces = first.transaction,
                                       .fee = fee,
                                       .intentCount = static_cast<int>(prepared.intents.size()),
                                       .notAfter = first.payment.notAfter,
                                       .signedAt = m_connection.clock.calendarTime()};
        all.push_back({record, std::move(*message), std::move(prepared.intents)});
        ++sequence;
    }
    return all;
}

} // namespace landfall
