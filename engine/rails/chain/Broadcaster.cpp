#include "engine/rails/chain/Broadcaster.h"

#include "engine/domain/codes/EndpointCodes.h"
#include "engine/rails/chain/Evidence.h"
#include "engine/solana/Wire.h"

namespace landfall {
namespace {

constexpr std::int64_t firstWindow = 4;
/// Once the whole first window has got through, and until the first throttle, each send makes room for this many.
constexpr std::int64_t quickGrowth = 16;
constexpr double shareOfReadsToSendAtFirst = 0.5;
/// Bytes that a node took need some blocks to show up.
constexpr std::int64_t slotsToShowUp = 8;
constexpr std::int64_t firstBackoffSlots = 2;
constexpr std::int64_t longestBackoffSlots = 16;

} // namespace

Duration Broadcaster::timeLeft(const Flight& flight) const {
    const BlockHeight last = lastChance(flight.deadline);
    const BlockHeight height = std::min(m_connection.position.roughHeight().value_or(last), last);
    return m_connection.position.slots(static_cast<std::int64_t>(std::min(last.value - height.value, blockhashLife)));
}

bool Broadcaster::isWorthSending(const Flight& flight) const {
    const auto& notAfter = flight.record.notAfter;
    return !flight.settled && !flight.visible && timeLeft(flight) > 0ms &&
           !(notAfter && m_connection.clock.calendarTime() > *notAfter);
}

std::size_t Broadcaster::window() const {
    const std::int64_t growth = m_gotThrough >= firstWindow && !m_wasThrottled ? quickGrowth : 1;
    auto whole = static_cast<std::size_t>(firstWindow + growth * m_gotThrough);
    // An endpoint that has just served many reads is on no plan that allows only a few sends.
    if (m_gotThrough < firstWindow && !m_wasThrottled)
        whole = std::max(whole, static_cast<std::size_t>(m_connection.rpc.provenRate() * shareOfReadsToSendAtFirst));
    return whole - std::min(whole, m_underWay);
}

void Broadcaster::send(const std::shared_ptr<Flight>& flight) {
    flight->resendAt.reset();
    m_sends.add(transmit(flight));
}

void Broadcaster::resendIfDue(const std::shared_ptr<Flight>& flight, Instant polledAt) {
    const auto& maxResends = m_connection.settings.maxResends;
    if (flight->sending || !flight->resendAt || polledAt < *flight->resendAt ||
        (maxResends && flight->sends > *maxResends) || !isWorthSending(*flight))
        return;
    // A deadline can be brought forward after signing.
    auto& notAfter = flight->record.notAfter;
    for (const Intent& intent : m_ledger.intents.carriedBy(flight->record.id)) {
        if (const auto& own = intent.payment.notAfter)
            notAfter = std::min(*own, notAfter.value_or(*own));
    }
    send(flight);
}

Task<> Broadcaster::transmit(std::shared_ptr<Flight> flight) {
    const TransactionId id = flight->record.id;
    Routing routing{Priority::Send};
    routing.wanted = [&] { return isWorthSending(*flight); };
    routing.leaving = [&](const QString& endpoint) {
        m_unanswered[id] = {id, m_connection.clock.calendarTime(), endpoint, codes::noReplyBeforeEnd(),
                            ErrorClass::Transport};
    };
    flight->sending = true;
    ++m_underWay;
    for (std::optional<Duration> wait = 0ms; wait;) {
        if (*wait > 0ms)
            co_await m_connection.clock.sleep(*wait);
        // A node's own retries are free, but would go on past a payment's deadline or a limit on resends.
        const bool nodeRetries = !flight->accepted && !flight->record.notAfter && !m_connection.settings.maxResends;
        routing.turn = flight->sends;
        const Task<Answer<bool>> call = m_connection.rpc.once(calls::send(flight->bytes, nodeRetries), routing);
        const Answer<bool> answer = co_await call;
        auto left = m_unanswered.extract(id);
        if (left) {
            Attempt& attempt = m_attempts.emplace_back(std::move(left.mapped()));
            attempt.result = answer.failure ? answer.failure->message : QStringLiteral("accepted");
            attempt.errorClass = answer.failure ? std::optional(answer.failure->errorClass) : std::nullopt;
        }
        wait = react(*flight, answer.failure, !left.empty());
        m_changed.notify();
    }
    flight->sending = false;
    --m_underWay;
}

std::optional<Duration> Broadcaster::react(Flight& flight, const std::optional<RpcFailure>& failure, bool hasLeft) {
    const Instant now = m_connection.clock.now();
    const ChainPosition& position = m_connection.position;
    if (failure && failure->trouble == Trouble::Withdrawn) {
        flight.resendAt = now; // A sighting may yet be taken back.
        return std::nullopt;
    }
    if (failure && failure->errorClass == ErrorClass::Throttle) {
        m_wasThrottled = true;
        m_gotThrough = std::max(m_gotThrough - 1, 1 - firstWindow);
        return 0ms;
    }
    // What failed may have been only the check of the endpoint's cluster.
    flight.sends += hasLeft ? 1 : 0;
    m_gotThrough += hasLeft ? 1 : 0;
    if (hasLeft && failure && failure->errorClass == ErrorClass::Construction) {
        const auto transaction = parseTransaction(flight.bytes.bytes());
        if (transaction && transaction->message.version == MessageVersion::V1)
            m_connection.fallBackToLegacy();
        return std::nullopt;
    }
    flight.accepted = flight.accepted || !failure;
    if (!failure && std::exchange(flight.goesTwice, false))
        return 0ms;
    const Duration grace = failure ? 1ms : position.slots(slotsToShowUp);
    const auto wait = flight.backoff.nextWithin(timeLeft(flight) - grace, m_connection.random,
                                                position.slots(firstBackoffSlots), position.slots(longestBackoffSlots));
    if (!wait)
        return std::nullopt;
    if (!hasLeft || (failure && failure->errorClass == ErrorClass::Transport && !m_connection.settings.maxResends))
        return grace + *wait;
    flight.resendAt = now + grace + *wait;
    return std::nullopt;
}

void Broadcaster::writeAttempts() {
    for (const Attempt& attempt : m_attempts)
        m_ledger.transactions.recordAttempt(attempt);
    m_attempts.clear();
}

void Broadcaster::finish() {
    for (auto& [id, attempt] : m_unanswered)
        m_attempts.push_back(std::move(attempt));
    m_unanswered.clear();
    Database::Transaction write(m_ledger.db);
    writeAttempts();
    write.commit();
}

} // namespace landfall
