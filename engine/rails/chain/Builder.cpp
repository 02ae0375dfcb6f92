#include "engine/rails/chain/Builder.h"

#include "engine/domain/codes/BuildingCodes.h"
#include "engine/rails/chain/Fees.h"
#include "engine/rails/chain/Marker.h"
#include "engine/rails/chain/Outcomes.h"
#include "engine/solana/Accounts.h"
#include "engine/solana/Call.h"
#include "engine/solana/Derivation.h"
#include "engine/solana/Wire.h"

namespace landfall {
namespace {

/// Short, so that the sender stays free to pause. It asks again for as long as its own patience lasts.
constexpr Duration buildPatience = 1s;
constexpr int mostExpiries = 5;

int expiriesOf(std::span<const Intent> intents) {
    return std::ranges::max_element(intents, {}, &Intent::expiries)->expiries;
}

} // namespace

Reason Builder::reasonNotToPay(const Intent& intent, bool hasDenyList) const {
    const Payment& payment = intent.payment;
    if (payment.notAfter && m_connection.clock.calendarTime() > *payment.notAfter)
        return codes::deadlinePassed(*payment.notAfter);
    if (hasDenyList && !payment.isCall() && m_ledger.denied.find(payment.recipient))
        return codes::recipientDenied();
    return {};
}

bool Builder::screen(const Run& run, std::span<const Intent> intents) {
    const bool hasDenyList = !m_ledger.denied.isEmpty();
    const auto isBarred = [&](const Intent& intent) { return !reasonNotToPay(intent, hasDenyList).isEmpty(); };
    if (std::ranges::any_of(intents, isBarred)) {
        Database::Transaction write(m_ledger.db);
        for (const Intent& intent : intents) {
            if (const Reason bar = reasonNotToPay(intent, hasDenyList); !bar.isEmpty())
                m_ledger.intents.fail(intent, {.reason = bar});
        }
        write.commit();
        return false;
    }
    if (expiriesOf(intents) < mostExpiries)
        return true;
    m_ledger.runs.pause(run.id, {.reason = codes::keepsExpiring()});
    return false;
}

Task<Builder::Batch> Builder::prepare(Run run, AssetId asset, std::size_t count) {
    const MessageVersion version = co_await m_connection.version(buildPatience);
    // A little more than is needed, so that shapes which alternate still fill their transactions.
    const int capacity = capacityOf({}, version);
    const int expectedSize = m_groupSizes.try_emplace(run.id, capacity).first->second;
    const int window = static_cast<int>(count) * expectedSize + 3 * capacity;
    std::vector<Intent> pending = m_ledger.intents.due(run, asset, window);
    const bool isCutOff = std::ssize(pending) == window;
    Batch batch;
    if (pending.empty() || count == 0 || !screen(run, pending))
        co_return batch;

    const auto limitOf = [this](PackingId id) { return m_ledger.intents.packing(id).maxIntents; };
    std::vector<std::vector<Intent>> groups = pack(std::move(pending), count, version, limitOf);
    const std::size_t largest = std::ranges::max_element(groups, {}, &std::vector<Intent>::size)->size();
    m_groupSizes[run.id] = static_cast<int>(largest);
    // The end of the window may have cut the last group short.
    if (isCutOff && groups.size() > 1 && groups.back().size() < largest)
        groups.pop_back();
    for (std::vector<Intent>& group : groups) {
        const Task<std::optional<Prepared>> task = prepareOne(run, std::move(group), version);
        std::optional<Prepared> prepared = co_await task;
        if (!prepared)
            break;
        batch.transactions.push_back(std::move(*prepared));
    }
    if (!batch.transactions.empty())
        batch.lifetime = co_await m_connection.freshBlockhash(buildPatience);
    co_return batch;
}

Task<std::optional<Builder::Prepared>> Builder::prepareOne(const Run& run, std::vector<Intent> intents,
                                                           MessageVersion version) {
    Prepared prepared{std::move(intents), {.version = version, .payer = run.payer}};
    prepared.draft.budget = Budget{maxComputeUnits, maxLoadedBytes};
    const Intent& first = prepared.intents.front();
    if (first.payment.isCall()) {
        const Reason fault = co_await spellOutCall(run, prepared);
        if (!fault.isEmpty()) {
            failAll(m_ledger, prepared.intents, codes::cannotBeBuilt(fault));
            co_return std::nullopt;
        }
    } else {
        prepared.draft.instructions = transferInstructions(run.payer, prepared.intents);
    }

    const Packing packing = first.payment.packing ? m_ledger.intents.packing(*first.payment.packing) : Packing();
    const bool alwaysSimulate = packing.simulate || first.payment.isCall() || first.nextReason != BuildReason::First;
    const std::optional<Simulation> measured = co_await measure(run, prepared, alwaysSimulate);
    if (!measured)
        co_return std::nullopt;
    const std::uint64_t price = co_await m_connection.unitPrice(run.payer, packing.feeLevel);
    Budget budget = budgetFor(*measured, prepared.intents);
    if (packing.feeLevel != FeeLevel::None)
        budget.priorityFee =
            priorityFee(price, budget.computeUnits, expiriesOf(prepared.intents), m_connection.settings.maxFee);
    prepared.draft.budget = budget;
    co_return std::optional(std::move(prepared));
}

/// Gives what is wrong with the call, if anything.
Task<Reason> Builder::spellOutCall(const Run& run, Prepared& prepared) {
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
    if (!call->tables.empty())
        prepared.draft.version = MessageVersion::V0;
    co_return Reason();
}

Task<std::optional<Simulation>> Builder::measure(const Run& run, const Prepared& prepared, bool always) {
    const Payment& first = prepared.intents.front().payment;
    const std::tuple key(shapeOf(first), prepared.draft.version, travelsAlone(first));
    const std::size_t size = travelsAlone(first) ? first.memo.size() : prepared.intents.size();
    // What the Memo program spends on other characters does not follow from their number.
    const bool isComparable = !first.isCall() && first.memo.toUtf8().size() == first.memo.size();
    const auto known = m_measures.find(key);
    const bool isCovered = known != m_measures.end() && known->second.size >= size;
    if (!always && isComparable && isCovered)
        co_return known->second.simulation;
    const std::optional<Simulation> simulation = co_await simulate(run, prepared);
    if (simulation && isComparable && !isCovered)
        m_measures[key] = {*simulation, size};
    co_return simulation;
}

/// Nothing if it failed. The ledger then holds the consequence, which cost no fee.
Task<std::optional<Simulation>> Builder::simulate(const Run& run, const Prepared& prepared) {
    const Payment& first = prepared.intents.front().payment;
    const auto message = marked(prepared, run, m_ledger.transactions.nextId().value);
    if (!message) {
        failAll(m_ledger, prepared.intents, codes::cannotBeBuilt(message.error()));
        co_return std::nullopt;
    }
    const auto call = m_connection.rpc.ask(calls::simulate(*message, m_connection.position.recentSlot()), {},
                                           m_connection.rpc.thoroughly(buildPatience));
    Answer<Simulation> answer = co_await call;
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

    if (refusesVersion && !first.isCall()) {
        m_ledger.runs.pause(run.id, {.reason = codes::versionRefused(answer.complaint())});
    } else if (refusesVersion) {
        failAll(m_ledger, prepared.intents, codes::cannotBeBuilt(answer.complaint()));
    } else {
        Blame blame = blameFor(*message, error, first.isCall());
        // The token programs give the same errors for either end of a transfer.
        if (blame.cause == Cause::Frozen || blame.cause == Cause::MissingAccount) {
            const bool unusable = co_await isSourceUnusable(run, *first.asset.token);
            if (unusable)
                blame = {Cause::Asset, 0, codes::sourceUnusable()};
        }
        applyBlame(m_ledger, prepared.intents, blame);
    }
    forgetSimulations();
    co_return std::nullopt;
}

Task<bool> Builder::isSourceUnusable(const Run& run, Token token) {
    const Task<Accounts> read =
        m_connection.accounts.read({associatedTokenAddress(run.payer, token).address}, buildPatience);
    const Accounts accounts = co_await read;
    const auto source = accounts.front() ? parseTokenAccount(*accounts.front()) : std::nullopt;
    co_return !source || source->frozen;
}

tl::expected<Message, Reason> Builder::marked(const Prepared& prepared, const Run& run, std::int64_t sequence) const {
    MessageDraft draft = prepared.draft;
    const Marker marker = Marker::of(m_ledger.identity(), run, prepared.intents, sequence);
    draft.instructions.push_back(instructions::memo(marker.text()));
    return compile(draft);
}

std::vector<UnsignedTransaction> Builder::seal(Batch batch, const Run& run) {
    std::vector<UnsignedTransaction> all;
    // Ids grow at least as fast as these numbers, so no two stored transactions of one payer share one.
    std::int64_t sequence = m_ledger.transactions.nextId().value;
    for (Prepared& prepared : batch.transactions) {
        if (!screen(run, prepared.intents))
            break;
        prepared.draft.blockhash = batch.lifetime.blockhash;
        auto message = marked(prepared, run, sequence);
        if (!message) {
            failAll(m_ledger, prepared.intents, codes::cannotBeBuilt(message.error()));
            continue;
        }
        const Intent& first = prepared.intents.front();
        const TransactionRecord record{.run = run.id,
                                       .payer = run.payer,
                                       .lifetime = batch.lifetime,
                                       .reason = first.nextReason,
                                       .replaces = first.transaction,
                                       .fee = feeOf(*message),
                                       .intentCount = static_cast<int>(prepared.intents.size()),
                                       .notAfter = first.payment.notAfter,
                                       .signedAt = m_connection.clock.calendarTime()};
        all.push_back({record, std::move(*message), std::move(prepared.intents)});
        ++sequence;
    }
    return all;
}

} // namespace landfall
