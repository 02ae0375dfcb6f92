#include "engine/rpc/Endpoint.h"

#include <algorithm>
#include <cmath>

namespace landfall {
namespace {

/// Qt opens six connections to a host. Sends leave two of them to the polls that proofs depend on.
constexpr int maxOpenCalls = 6;
constexpr int maxOpenSends = 4;
constexpr Duration defaultPause = 1s;
constexpr Duration shutOutFor = 60s;

} // namespace

Endpoint::Endpoint(const QString& url, std::optional<int> rate, std::optional<int> sendRate)
    : m_url(url), m_label(endpointLabel(url)), m_calls(rate), m_sends(sendRate) {}

std::optional<Instant> Endpoint::readyAt(Instant now, bool isSend) const {
    if (m_open >= (verified ? maxOpenCalls : 1) || (isSend && m_openSends >= maxOpenSends))
        return std::nullopt;
    return std::max({m_pausedUntil, m_restingUntil, m_calls.readyAt(now), isSend ? m_sends.readyAt(now) : now});
}

int Endpoint::sendAllowanceBy(Instant time) const {
    return time < m_pausedUntil ? 0 : std::min(m_calls.allowanceBy(time), m_sends.allowanceBy(time));
}

EndpointStatus Endpoint::status() const {
    const auto rate = m_calls.rate();
    return {m_label, m_health, rate ? std::optional(static_cast<int>(std::ceil(std::min(*rate, 1e6)))) : std::nullopt,
            m_lastError};
}

void Endpoint::begin(Instant now, bool isSend) {
    ++m_open;
    m_calls.take(now);
    if (isSend) {
        ++m_openSends;
        m_sends.take(now);
    }
}

void Endpoint::end(Instant begun, Instant now, bool isSend, const std::optional<RpcFailure>& failure) {
    --m_open;
    m_openSends -= isSend ? 1 : 0;
    if (failure && failure->errorClass == ErrorClass::Throttle) {
        throttle(begun, now, isSend, std::max<Duration>(failure->retryAfter.value_or(defaultPause), 100ms));
        return;
    }
    m_calls.admitted(now);
    if (isSend)
        m_sends.admitted(now);
    if (!failure || failure->trouble == Trouble::Call || failure->trouble == Trouble::Unsupported) {
        m_health = now < m_pausedUntil ? EndpointHealth::Throttled : EndpointHealth::Healthy;
        m_failures = 0;
        m_shunnedUntil = {};
        return;
    }
    const int doubled = 1 << std::min(m_failures++, 10);
    m_restingUntil = now + std::min<Duration>(10ms * (doubled - 1), 1s);
    // An endpoint that hangs is left alone for longer than it held us up.
    m_shunnedUntil = now + std::min<Duration>((500ms + 2 * (now - begun)) * doubled, 120s);
    m_lastError = failure->message;
    m_health = failure->trouble == Trouble::ShutOut ? EndpointHealth::Unusable : EndpointHealth::Failing;
    if (failure->trouble == Trouble::ShutOut)
        m_shutUntil = m_shunnedUntil = now + shutOutFor;
}

void Endpoint::throttle(Instant begun, Instant now, bool isSend, Duration pause) {
    // Calls that were already on their way tell of the same throttle.
    if (begun >= m_pausedUntil) {
        const auto rate = m_calls.rate();
        const bool sendsAreLimited = isSend && rate && m_calls.provenRate(now, pause) < 0.8 * *rate;
        (sendsAreLimited ? m_sends : m_calls).slowDown(now, pause);
        m_calls.forgetAdmitted();
        m_sends.forgetAdmitted();
    }
    m_pausedUntil = std::max(m_pausedUntil, now + pause);
    m_health = EndpointHealth::Throttled;
}

} // namespace landfall
