#include "engine/rpc/Endpoint.h"

#include <algorithm>
#include <cmath>

namespace landfall {
namespace {

constexpr int leastOpenCalls = 6;
constexpr int mostOpenCalls = 192;
/// Sends leave these to the polls that proofs depend on.
constexpr int openCallsKeptFromSends = 2;
/// More calls may be open than rate times latency, so that an allowance that has built up can be spent.
constexpr double openCallHeadroom = 3;
/// Stands for the rate while none is known.
constexpr double assumedRate = 400;
/// While no rate is known, this many calls may be open at first, and each answer allows some more.
constexpr int firstOpenCalls = 32;
constexpr int openCallsForAnAnswer = 3;
constexpr double weightOfNewestLatency = 0.125;

constexpr Duration defaultPause = 1s;
constexpr Duration shortestPause = 100ms;
/// An endpoint that has done nothing but refuse for this long is not answering, whatever its words.
constexpr Duration longestRefusal = 10s;
constexpr Duration refusingShutsOutFor = 5s;
/// Later rounds of one unbroken refusal say nothing about the rate.
constexpr int roundsThatSlowDown = 2;
/// A send that is throttled while all calls stay below this share of their rate has met a limit on sends.
constexpr double shareThatClearsCalls = 0.8;
/// A first throttle after fewer calls a second than this may as well be a hiccup as a limit.
constexpr double leastTellingRate = 30;

constexpr Duration shutOutFor = 60s;
constexpr int mostDoublings = 10;
constexpr Duration restStep = 10ms;
constexpr Duration longestRest = 1s;
constexpr Duration shortestShunning = 500ms;
constexpr Duration longestShunning = 120s;
constexpr double greatestShownRate = 1e6;

} // namespace

Endpoint::Endpoint(EndpointSetup setup)
    : m_setup(std::move(setup)), m_label(endpointLabel(m_setup.url)), m_calls(m_setup.rate), m_sends(m_setup.sendRate) {
}

QString Endpoint::censored(const QString& words) const {
    return printable(withoutSecrets(words, m_setup));
}

int Endpoint::neededOpenCalls() const {
    const double needed = openCallHeadroom * m_calls.rate().value_or(assumedRate) * m_latencySeconds.value_or(0);
    return static_cast<int>(std::clamp<double>(needed, leastOpenCalls, mostOpenCalls));
}

int Endpoint::openLimit() const {
    const int earned = m_calls.rate() ? mostOpenCalls : firstOpenCalls + openCallsForAnAnswer * m_answers;
    return std::min(neededOpenCalls(), earned);
}

std::optional<Instant> Endpoint::readyAt(Instant now, CallKind kind) const {
    const int limit = openLimit();
    if (m_open >= limit || (kind == CallKind::Send && m_openSends >= limit - openCallsKeptFromSends))
        return std::nullopt;
    const Instant forKind = kind == CallKind::Send           ? m_sends.readyAt(now)
                            : kind == CallKind::ClusterCheck ? cluster.mayBeginAt()
                                                             : now;
    return std::max({m_pausedUntil, m_restingUntil, m_calls.readyAt(now), forKind});
}

int Endpoint::sendAllowanceBy(Instant time) const {
    return time < m_pausedUntil ? 0 : std::min(m_calls.allowanceBy(time), m_sends.allowanceBy(time));
}

EndpointStatus Endpoint::status() const {
    EndpointStatus status{.label = m_label, .health = m_health, .lastError = m_lastFailure.message};
    if (const auto rate = m_calls.rate())
        status.callsPerSecond = static_cast<int>(std::ceil(std::min(*rate, greatestShownRate)));
    return status;
}

void Endpoint::forgive() {
    m_restingUntil = {};
    m_shunnedUntil = {};
    m_shutUntil = {};
}

void Endpoint::begin(Instant now, CallKind kind) {
    ++m_open;
    m_calls.take(now);
    if (kind == CallKind::Send) {
        ++m_openSends;
        m_sends.take(now);
    }
}

void Endpoint::end(Instant begun, Instant now, CallKind kind, const std::optional<RpcFailure>& failure) {
    --m_open;
    m_openSends -= kind == CallKind::Send ? 1 : 0;
    if (failure && failure->errorClass == ErrorClass::Throttle) {
        throttled(begun, now, kind, *failure);
        return;
    }
    m_calls.admitted(now);
    if (kind == CallKind::Send)
        m_sends.admitted(now);
    if (!failure || failure->trouble == Trouble::Call || failure->trouble == Trouble::Unsupported)
        answered(begun, now, kind);
    else
        failed(begun, now, *failure);
}

void Endpoint::answered(Instant begun, Instant now, CallKind kind) {
    const double seconds = std::chrono::duration<double>(now - begun).count();
    m_latencySeconds = std::lerp(m_latencySeconds.value_or(seconds), seconds, weightOfNewestLatency);
    m_answers = std::min(m_answers + 1, mostOpenCalls);
    m_health = now < m_pausedUntil ? EndpointHealth::Throttled : EndpointHealth::Healthy;
    m_failures = 0;
    m_shunnedUntil = {};
    // A gateway may give the genesis hash from its own cache, and refuse all else.
    if (kind != CallKind::ClusterCheck)
        m_refusingSince.reset();
}

void Endpoint::failed(Instant begun, Instant now, const RpcFailure& failure) {
    // Whatever answers after an outage may be another cluster.
    cluster.doubt();
    if (failure.trouble == Trouble::ShutOut) {
        shutOut(now + shutOutFor, failure);
        return;
    }
    const int doubled = 1 << std::min(m_failures, mostDoublings);
    ++m_failures;
    m_restingUntil = now + std::min(restStep * (doubled - 1), longestRest);
    // An endpoint that hangs is left alone for longer than it held us up.
    m_shunnedUntil = now + std::min((shortestShunning + 2 * (now - begun)) * doubled, longestShunning);
    if (isShutOut(now))
        return;
    m_lastFailure = failure;
    m_health = EndpointHealth::Failing;
}

void Endpoint::throttled(Instant begun, Instant now, CallKind kind, const RpcFailure& failure) {
    const Duration pause = std::max(failure.retryAfter.value_or(defaultPause), shortestPause);
    // A time in which nothing was asked is no refusal.
    if (!m_refusingSince || begun > std::max(m_pausedUntil, m_shutUntil) + longestRefusal) {
        m_refusingSince = now;
        m_refusedRounds = 0;
    }
    // Calls that were already on their way tell of the same throttle.
    if (begun >= m_pausedUntil && m_refusedRounds < roundsThatSlowDown) {
        ++m_refusedRounds;
        slowDown(now, kind, pause);
    }
    m_pausedUntil = std::max(m_pausedUntil, now + pause);
    if (begun - *m_refusingSince >= longestRefusal) {
        cluster.doubt();
        shutOut(now + std::max(pause, refusingShutsOutFor), {.trouble = Trouble::Refusing, .message = failure.message});
    } else if (!isShutOut(now)) {
        m_health = EndpointHealth::Throttled;
    }
}

void Endpoint::slowDown(Instant now, CallKind kind, Duration pause) {
    const auto rate = m_calls.rate();
    const double proven = m_calls.provenRate(now, pause);
    const bool sendsAreLimited = kind == CallKind::Send && rate && proven < shareThatClearsCalls * *rate;
    Pacer& pacer = sendsAreLimited ? m_sends : m_calls;
    // Where not one call has got through since the last throttle, their rate is not what it minds.
    const bool isGuess = pacer.provenRate(now, pause) == 0 || (!rate && proven < leastTellingRate);
    pacer.slowDown(now, pause, isGuess);
    m_calls.forgetAdmitted();
    m_sends.forgetAdmitted();
}

void Endpoint::shutOut(Instant until, const RpcFailure& failure) {
    m_shutUntil = until;
    m_shunnedUntil = until;
    m_lastFailure = failure;
    m_health = EndpointHealth::Unusable;
}

} // namespace landfall
