#pragma once

#include "engine/domain/Settings.h"
#include "engine/rpc/ClusterCheck.h"
#include "engine/rpc/Endpoints.h"
#include "engine/rpc/ListLimits.h"
#include "engine/rpc/Pacer.h"
#include "engine/rpc/Replies.h"

namespace landfall {

enum class CallKind { Read, Send, ClusterCheck };

/// One URL: when it may be called, and how it has been answering.
class Endpoint {
public:
    explicit Endpoint(EndpointSetup setup);

    [[nodiscard]] const QString& url() const { return m_setup.url; }
    [[nodiscard]] const QString& label() const { return m_label; }
    [[nodiscard]] bool isArchive() const { return m_setup.role == EndpointRole::Archive; }
    /// A node's words, fit to be shown and stored.
    [[nodiscard]] QString censored(const QString& words) const;

    /// Nothing while it has as many calls open as it may.
    [[nodiscard]] std::optional<Instant> readyAt(Instant now, CallKind kind) const;
    /// What its rate times its latency comes to.
    [[nodiscard]] int neededOpenCalls() const;
    [[nodiscard]] int sendAllowanceBy(Instant time) const;
    /// Calls a second, as given or as learnt from a throttle.
    [[nodiscard]] std::optional<double> rate() const { return m_calls.rate(); }
    /// The calls a second that it has lately served without a throttle.
    [[nodiscard]] double provenRate(Instant now) const { return m_calls.provenRate(now, 0ms); }
    /// It failed lately, so it is used only when all have.
    [[nodiscard]] bool isShunned(Instant now) const { return now < m_shunnedUntil; }
    /// It is not called at all, and `lastFailure` says why.
    [[nodiscard]] bool isShutOut(Instant now) const { return now < m_shutUntil; }
    /// Its latest word was a throttle, and it has answered not long before.
    [[nodiscard]] bool isThrottled() const { return m_health == EndpointHealth::Throttled; }
    [[nodiscard]] const RpcFailure& lastFailure() const { return m_lastFailure; }
    [[nodiscard]] EndpointStatus status() const;

    /// A person says that it works again.
    void forgive();
    void begin(Instant now, CallKind kind);
    void end(Instant begun, Instant now, CallKind kind, const std::optional<RpcFailure>& failure);

    ClusterCheck cluster;
    ListLimits lists;

private:
    [[nodiscard]] int openLimit() const;
    void answered(Instant begun, Instant now, CallKind kind);
    void failed(Instant begun, Instant now, const RpcFailure& failure);
    void throttled(Instant begun, Instant now, CallKind kind, const RpcFailure& failure);
    void slowDown(Instant now, CallKind kind, Duration pause);
    void shutOut(Instant until, const RpcFailure& failure);

    EndpointSetup m_setup;
    QString m_label;
    Pacer m_calls;
    Pacer m_sends;
    int m_open = 0;
    int m_openSends = 0;
    int m_answers = 0;  ///< Counted only as far as it matters for `openLimit`.
    int m_failures = 0; ///< In a row.
    std::optional<double> m_latencySeconds;
    EndpointHealth m_health = EndpointHealth::Untried;
    RpcFailure m_lastFailure;
    std::optional<Instant> m_refusingSince; ///< The first throttle since its last answer.
    int m_refusedRounds = 0;
    Instant m_pausedUntil;
    Instant m_restingUntil;
    Instant m_shunnedUntil;
    Instant m_shutUntil;
};

} // namespace landfall
