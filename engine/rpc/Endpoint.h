#pragma once

#include "engine/rpc/Endpoints.h"
#include "engine/rpc/Pacer.h"
#include "engine/rpc/Replies.h"

namespace landfall {

/// One URL: when it may be called, and how it has been answering.
class Endpoint {
public:
    Endpoint(const QString& url, std::optional<int> rate, std::optional<int> sendRate);

    [[nodiscard]] const QString& url() const { return m_url; }
    [[nodiscard]] const QString& label() const { return m_label; }

    /// Nothing while it has as many calls open as it may.
    [[nodiscard]] std::optional<Instant> readyAt(Instant now, bool isSend) const;
    [[nodiscard]] int sendAllowanceBy(Instant time) const;
    /// It failed lately, so it is used only when all have.
    [[nodiscard]] bool isShunned(Instant now) const { return now < m_shunnedUntil; }
    [[nodiscard]] bool isShutOut(Instant now) const { return now < m_shutUntil; }
    /// Its latest word was a throttle.
    [[nodiscard]] bool isThrottled() const { return m_health == EndpointHealth::Throttled; }
    [[nodiscard]] const Reason& lastError() const { return m_lastError; }
    [[nodiscard]] EndpointStatus status() const;

    /// A person says that it works again.
    void forgive() { m_restingUntil = m_shunnedUntil = m_shutUntil = {}; }
    void begin(Instant now, bool isSend);
    void end(Instant begun, Instant now, bool isSend, const std::optional<RpcFailure>& failure);

    /// Its genesis hash has been found right.
    bool verified = false;

private:
    void throttle(Instant begun, Instant now, bool isSend, Duration pause);

    QString m_url;
    QString m_label;
    Pacer m_calls;
    Pacer m_sends;
    int m_open = 0;
    int m_openSends = 0;
    int m_failures = 0;
    EndpointHealth m_health = EndpointHealth::Untried;
    Reason m_lastError;
    Instant m_pausedUntil;
    Instant m_restingUntil;
    Instant m_shunnedUntil;
    Instant m_shutUntil;
};

} // namespace landfall
