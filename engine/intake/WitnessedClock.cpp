#include "engine/intake/WitnessedClock.h"

#include "engine/domain/codes/ApiCodes.h"
#include "engine/rails/chain/BlockDater.h"
#include "engine/rails/chain/Connection.h"

namespace landfall {
namespace {

/// The calendar and the monotonic clock may drift this far apart before the chain is asked.
constexpr Duration calendarDrift = 2s;
/// A finalized block is some seconds old, and validators set its time by vote.
constexpr Duration chainClockError = 90s;
/// Where the chain tells no time, a calendar is believed once it has run evenly for this long.
constexpr Duration evenRun = 1min;
constexpr Duration askChainAgainAfter = 10s;

} // namespace

WitnessedClock::Offset WitnessedClock::offsetOf(Timestamp time) const {
    return time.time_since_epoch() - m_connection.clock.now().time_since_epoch();
}

bool WitnessedClock::isBorneOut(Offset calendar) const {
    return m_trusted && std::chrono::abs(calendar - *m_trusted) <= calendarDrift;
}

WitnessedTime WitnessedClock::read() const {
    const Timestamp calendar = m_connection.clock.calendarTime();
    if (!m_trusted)
        return {calendar, std::nullopt};
    if (isBorneOut(offsetOf(calendar)))
        return {calendar, calendar};
    const Timestamp trusted(m_connection.clock.now().time_since_epoch() + *m_trusted);
    // The trusted time may be the chain's alone, and one witness never makes a payment due.
    return {trusted, std::min(trusted, calendar)};
}

Task<> WitnessedClock::check() {
    const Instant now = m_connection.clock.now();
    const Offset calendar = offsetOf(m_connection.clock.calendarTime());
    if (isBorneOut(calendar)) {
        m_doubt.reset();
        co_return;
    }
    if (!m_doubt || std::chrono::abs(calendar - m_doubt->offset) > calendarDrift)
        m_doubt = {calendar, now};
    if (m_doubt->askedAt && now < *m_doubt->askedAt + askChainAgainAfter)
        co_return;
    try {
        const std::optional<Timestamp> chain = co_await chainTime();
        weigh(chain);
    } catch (const NoAnswer&) {
        if (m_doubt)
            m_doubt->askedAt = now;
    }
}

Task<std::optional<Timestamp>> WitnessedClock::chainTime() {
    RpcClient& rpc = m_connection.rpc;
    const Task<Tip> readingTip = rpc.get(calls::finalizedTip(), 0s);
    const Tip tip = co_await readingTip;
    const auto readingTime = rpc.ask(timeOfBlock(tip.slot), {}, rpc.thoroughly());
    const Answer<std::optional<Timestamp>> answer = co_await readingTime;
    co_return answer.value.value_or(std::nullopt);
}

void WitnessedClock::weigh(std::optional<Timestamp> chain) {
    // The calendar may have been set again while the chain was asked, so only the reading in doubt is judged.
    if (!m_doubt)
        return;
    const Instant now = m_connection.clock.now();
    m_doubt->askedAt = now;
    const auto agreesWithChain = [&](Offset offset) {
        return std::chrono::abs(offset - offsetOf(*chain)) <= chainClockError;
    };
    if (chain ? agreesWithChain(m_doubt->offset) : now >= m_doubt->since + evenRun) {
        m_trusted = m_doubt->offset;
        return;
    }
    if (!chain)
        return;
    if (!m_trusted || !agreesWithChain(*m_trusted))
        m_trusted = offsetOf(*chain);
    if (!m_doubt->wasReported)
        m_connection.warn(codes::calendarDisagrees(m_connection.clock.calendarTime(), *chain));
    m_doubt->wasReported = true;
}

} // namespace landfall
