#include "engine/rails/chain/Tracker.h"

#include "engine/domain/codes/EvidenceCodes.h"
#include "engine/rails/chain/Evidence.h"
#include "engine/rails/chain/Outcomes.h"
#include "engine/rpc/Lists.h"
#include "engine/solana/Wire.h"

namespace landfall {
namespace {

/// A transaction that has not shown up this many slots after its blockhash will probably expire. Its blocks are read
/// from then on, as they become final, so that the proof is ready soon after the deadline.
constexpr std::uint64_t slotsUntilLate = 100;
constexpr std::int64_t slotsBetweenReadsAhead = 8;

/// A proof reads every block. With fewer calls than this for each slot, too few are left to land anything new.
constexpr double callsForASlotBesideProofs = 1.5;

/// Hurrying adds at most a tenth to the sends of a run.
constexpr std::size_t launchesForEachHurried = 10;
/// More would queue up for longer than a node takes to repeat a lost send by itself.
constexpr std::size_t mostHurried = 40;

constexpr std::int64_t slotsBetweenPolls = 2;
/// When all is sent and the first have become final, the next block may end the run.
constexpr std::int64_t slotsBetweenLastPolls = 1;
/// Under a rate limit every poll takes the place of a send.
constexpr std::int64_t slotsBetweenCompetingPolls = 12;
constexpr Duration shortestPollInterval = 40ms;
constexpr Duration longestPollInterval = 2s;
/// A poll asks about at least this many of the transactions that wait only to become final.
constexpr std::size_t fewestAwaitingFinality = 128;
/// An overdue transaction is examined again after this share of the time for which it has been stuck.
constexpr int looksForEachWait = 4;
constexpr std::int64_t fewestSlotsBetweenLooks = 3;
constexpr Duration longestLookInterval = 10s;
/// Patience runs out even while no poll ends.
constexpr Duration longestWaitForPoll = 1s;
constexpr Duration longestIdleWait = 1h;

bool failedForFunds(const Flight& flight, const SignatureStatus& status) {
    const auto transaction = status.error.isEmpty() ? std::nullopt : parseTransaction(flight.bytes.bytes());
    if (!transaction)
        return false;
    const bool hasLookups = !transaction->message.lookups.empty();
    const Cause cause = blameFor(transaction->message, parseTransactionError(status.error), hasLookups).cause;
    return cause == Cause::Payer || cause == Cause::Asset;
}

} // namespace

Tracker::Tracker(Connection& connection, Ledger& ledger, const Patience& patience, Signal& changed)
    : m_connection(connection), m_ledger(ledger), m_patience(patience), m_changed(changed),
      m_newFlight(connection.clock), m_polled(connection.clock), m_broadcaster(connection, ledger, changed),
      m_dater(connection.clock, connection.rpc) {
    m_loops.add(keepPolling());
    m_loops.add(keepProving());
}

Flight& Tracker::add(TransactionRecord record, SavedBytes bytes) {
    require(!m_flights.contains(record.id), "a transaction is tracked once");
    ++m_sizes[record.payer];
    auto& flight = m_flights[record.id];
    flight = std::make_shared<Flight>(std::move(record), std::move(bytes), m_connection.settings.backoff);
    m_newFlight.notify();
    return *flight;
}

void Tracker::launch(TransactionRecord record, SavedBytes bytes) {
    ++m_launched[record.run];
    m_broadcaster.send(m_flights.at(add(std::move(record), std::move(bytes)).record.id));
}

void Tracker::hurryLastOf(RunId run) {
    std::size_t left = std::min(std::exchange(m_launched[run], 0) / launchesForEachHurried, mostHurried);
    if (m_connection.settings.maxResends)
        return;
    for (auto each = m_flights.rbegin(); each != m_flights.rend() && left > 0; ++each) {
        Flight& flight = *each->second;
        if (flight.record.run != run || !flight.sending)
            continue;
        flight.goesTwice = true;
        --left;
    }
}

void Tracker::recover(TransactionRecord record) {
    const TransactionId id = record.id;
    Flight& flight = add(std::move(record), m_ledger.transactions.bytesOf(id));
    flight.resendAt = m_connection.clock.now();
    for (const Attempt& attempt : m_ledger.transactions.attemptsOf(id)) {
        flight.sends += attempt.errorClass == ErrorClass::Throttle ? 0 : 1;
        if (attempt.errorClass == ErrorClass::Construction)
            flight.resendAt.reset();
    }
}

void Tracker::rethrow() const {
    m_loops.rethrow();
    m_broadcaster.rethrow();
}

std::int64_t Tracker::sizeOf(const Address& payer) const {
    const auto found = m_sizes.find(payer);
    return found == m_sizes.end() ? 0 : found->second;
}

bool Tracker::isShortOfCalls() const {
    return m_needsBlocks && !m_flights.empty() &&
           m_connection.rpc.allowsFewerThan(callsForASlotBesideProofs, m_connection.position.slots(1));
}

bool Tracker::isFailing(const Address& payer) const {
    return std::ranges::any_of(m_unfunded, [&](const auto& each) { return each.second == payer; });
}

bool Tracker::isOverdue(const Flight& flight) const {
    return m_connection.position.isFinalizedPast(flight.deadline);
}

bool Tracker::isLate(const Flight& flight) const {
    return m_connection.position.highestSlot() >= flight.record.lifetime.slot + slotsUntilLate;
}

bool Tracker::needsTip() const {
    return !m_connection.position.roughHeight() ||
           std::ranges::any_of(m_flights, [this](const auto& each) { return isLate(*each.second); });
}

/// Blocks become final in order, so of the transactions that a node shows, only the oldest are worth asking about.
Tracker::Flights Tracker::worthPolling(std::size_t mostAwaitingFinality) const {
    Flights flights;
    Flights awaitingFinality;
    for (const auto& [id, flight] : m_flights) {
        const bool onlyWaits = flight->visible && !flight->stuckSince && !isLate(*flight);
        (onlyWaits ? awaitingFinality : flights).push_back(flight);
    }
    std::ranges::stable_sort(awaitingFinality, {}, [](const auto& flight) { return flight->record.sightedSlot; });
    awaitingFinality.resize(std::min(awaitingFinality.size(), mostAwaitingFinality));
    flights.insert(flights.end(), awaitingFinality.begin(), awaitingFinality.end());
    std::ranges::sort(flights, {}, [](const auto& flight) { return flight->record.id; });
    return flights;
}

Task<> Tracker::keepPolling() {
    std::size_t mostAwaitingFinality = fewestAwaitingFinality;
    for (std::size_t turn = 0;; ++turn) {
        while (m_flights.empty())
            co_await m_newFlight.wait(longestIdleWait);
        const Flights flights = worthPolling(mostAwaitingFinality);
        const Instant begun = m_connection.clock.now();
        co_await poll(flights, turn, begun);
        m_polled.notify();
        // Once an endpoint falls silent, patience must begin to run for every transaction.
        const bool isStuck =
            std::ranges::any_of(flights, [](const auto& each) { return each->stuckSince.has_value(); });
        const std::size_t settled = std::ranges::count_if(flights, &Flight::settled);
        mostAwaitingFinality = isStuck ? m_flights.size() : std::max(fewestAwaitingFinality, 2 * settled);
        co_await m_connection.clock.sleep(pauseAfterPoll(begun, settled > 0));
    }
}

Duration Tracker::pauseAfterPoll(Instant begun, bool hasSettledSome) const {
    const auto within = [this](std::int64_t slots) {
        return std::clamp(m_connection.position.slots(slots), shortestPollInterval, longestPollInterval);
    };
    const bool isPaced = m_connection.rpc.isPaced();
    if (isPaced && m_connection.rpc.queuedSends() > 0)
        return within(slotsBetweenCompetingPolls);
    if (isPaced || m_broadcaster.isSending())
        return within(slotsBetweenPolls);
    // Once nothing is left to send, the round trip to a distant endpoint is pause enough.
    const Duration spent = m_connection.clock.now() - begun;
    return std::max(within(hasSettledSome ? slotsBetweenLastPolls : slotsBetweenPolls) - spent, 0ms);
}

Task<> Tracker::poll(Flights flights, std::size_t turn, Instant begun) {
    std::vector<Signature> signatures;
    signatures.reserve(flights.size());
    for (const auto& flight : flights)
        signatures.push_back(flight->record.signature);
    const auto asking =
        askStatuses(m_connection.rpc, std::move(signatures), Recall::CacheOnly, {Priority::Settle, turn}, {});
    std::vector<Answer<StatusReport>> answers = co_await asking;
    co_await dateOrders(flights, answers);
    {
        Database::Transaction write(m_ledger.db);
        m_broadcaster.writeAttempts();
        for (std::size_t i = 0; i < flights.size(); ++i)
            take(*flights[i], answers[i]);
        write.commit();
    }

    bool tipIsKnown = true;
    if (needsTip() && answers.front().value) {
        const Persistence oneTry;
        tipIsKnown = co_await m_connection.position.refreshFinalized(oneTry);
    }
    for (std::size_t i = 0; i < flights.size(); ++i) {
        Flight& flight = *flights[i];
        const bool answered = answers[i].value.has_value();
        if (answered && tipIsKnown && !isOverdue(flight))
            flight.stuckSince.reset();
        else if (!flight.stuckSince)
            flight.stuckSince = m_patience.now();
        if (answered)
            m_broadcaster.resendIfDue(flights[i], begun);
    }
}

/// A client of the API is shown its transfer's block time. A file is not worth the calls.
Task<> Tracker::dateOrders(const Flights& flights, std::vector<Answer<StatusReport>>& answers) {
    std::map<RunId, RunKind> kinds;
    std::vector<Answer<StatusReport>*> undated;
    for (std::size_t i = 0; i < flights.size(); ++i) {
        const std::optional<StatusReport>& report = answers[i].value;
        if (!report || !report->status || !report->status->finalized)
            continue;
        const RunId run = flights[i]->record.run;
        if (!kinds.contains(run))
            kinds[run] = m_ledger.runs.get(run).kind;
        if (kinds.at(run) == RunKind::Api)
            undated.push_back(&answers[i]);
    }
    const Task<> dating = m_dater.date(undated);
    co_await dating;
}

void Tracker::take(Flight& flight, const Answer<StatusReport>& answer) {
    if (!answer.value || flight.settled)
        return;
    const std::optional<SignatureStatus>& status = answer.value->status;
    m_connection.position.sawSlot(answer.value->asOf);
    flight.visible = status.has_value();
    if (!status) {
        m_unfunded.erase(flight.record.id);
    } else if (const auto landed = settlementOf(*status, answer.endpoint)) {
        settle(flight, *landed);
    } else {
        if (failedForFunds(flight, *status))
            m_unfunded[flight.record.id] = flight.record.payer;
        else
            m_unfunded.erase(flight.record.id);
        if (!flight.record.sightedSlot)
            m_ledger.transactions.recordSighting(flight.record, status->slot,
                                                 codes::sightedInSlot(answer.endpoint, status->slot));
    }
}

Task<> Tracker::keepProving() {
    for (;;) {
        co_await m_polled.wait(longestWaitForPoll);
        const Instant now = m_connection.clock.now();
        Flights due;
        Flights late;
        for (const auto& [id, flight] : m_flights) {
            const bool isDecided = isOverdue(*flight) || flight->listedIn;
            if (m_patience.ranOutSince(flight->stuckSince) || (isDecided && now >= flight->nextLook))
                due.push_back(flight);
            else if (!isDecided && isLate(*flight) && now >= flight->nextReadAhead)
                late.push_back(flight);
        }
        m_needsBlocks = !due.empty() || std::ranges::any_of(m_flights, [this](const auto& each) {
            const Flight& flight = *each.second;
            return !flight.visible && isLate(flight) && !isOverdue(flight);
        });
        if (!due.empty())
            co_await prove(due);
        co_await readAhead(late);
    }
}

Task<> Tracker::readAhead(Flights flights) {
    m_connection.blocks.forgetFailures();
    for (const auto& flight : flights) {
        // Even one that a node shows needs its true deadline, since that node may be on a fork.
        co_await anchor(m_connection, *flight);
        if (!flight->visible && !flight->settled && !isOverdue(*flight))
            co_await walkBlocks(m_connection, *flight);
        flight->nextReadAhead = m_connection.clock.now() + m_connection.position.slots(slotsBetweenReadsAhead);
    }
}

Task<> Tracker::prove(Flights flights) {
    std::vector<Inquiry*> inquiries;
    std::vector<BlockHeight> walkedBefore;
    std::vector<bool> isLastLook;
    for (const auto& flight : flights) {
        flight->outweighsSightings = m_patience.spentSince(flight->stuckSince) >= m_connection.settings.patience / 2;
        inquiries.push_back(flight.get());
        walkedBefore.push_back(flight->walkedTo());
        isLastLook.push_back(m_patience.ranOutSince(flight->stuckSince));
    }
    const bool anyLastLook = std::ranges::count(isLastLook, true) > 0;
    bool tipIsKnown = true;
    if (anyLastLook) {
        const Persistence persistence = m_connection.rpc.thoroughly();
        tipIsKnown = co_await m_connection.position.refreshFinalized(persistence);
    }
    const Reach reach = anyLastLook ? Reach::Everywhere : Reach::Healthy;
    co_await examine(m_connection, inquiries, reach);

    Database::Transaction write(m_ledger.db);
    m_broadcaster.writeAttempts();
    for (std::size_t i = 0; i < flights.size(); ++i) {
        Flight& flight = *flights[i];
        const Duration stuck = m_patience.spentSince(flight.stuckSince);
        const Duration shortest = m_connection.position.slots(fewestSlotsBetweenLooks);
        flight.nextLook =
            m_connection.clock.now() + std::clamp(stuck / looksForEachWait, shortest, longestLookInterval);
        const auto& proof = flight.finding.proof;
        const bool isWaiting = flight.lookup.answered && tipIsKnown && !isOverdue(flight);
        if (flight.settled)
            continue;
        if (proof)
            settle(flight, *proof);
        else if (isWaiting || flight.walkedTo() > walkedBefore[i])
            flight.stuckSince.reset();
        else if (isLastLook[i] && m_patience.ranOutSince(flight.stuckSince))
            settle(flight, {Outcome::Unknown, std::nullopt, asLines(flight.finding.said)});
    }
    write.commit();
}

void Tracker::settle(Flight& flight, const Settlement& settlement) {
    const bool beginsQuarantine =
        settlement.outcome == Outcome::Unknown && !m_ledger.quarantines.holds(flight.record.payer);
    if (!recordOutcome(m_ledger, m_connection.settings, flight.record, settlement)) {
        flight.record = m_ledger.transactions.get(flight.record.id);
        if (!flight.record.settlement)
            return;
    } else if (beginsQuarantine) {
        m_connection.warn(
            codes::quarantinedForUnknown(flight.record.signature, flight.record.payer, settlement.detail));
    }
    flight.settled = true;
    --m_sizes[flight.record.payer];
    m_failed += settlement.error.isEmpty() ? 0 : 1;
    m_changed.notify();
    m_unfunded.erase(flight.record.id);
    m_flights.erase(flight.record.id);
}

} // namespace landfall
