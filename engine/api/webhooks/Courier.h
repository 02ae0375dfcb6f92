#pragma once

#include "engine/api/webhooks/Webhook.h"
#include "engine/core/Transport.h"

class QNetworkAccessManager;

namespace landfall::api {

/// The header `webhook-signature`, to the Standard Webhooks specification.
QByteArray webhookSignature(const QString& secret, const QString& id, std::int64_t seconds, const QByteArray& body);
QString newWebhookSecret();

/// Posts signed messages. It follows no redirect, and reads no answer's body.
class Courier {
public:
    static constexpr Duration timeout = 15s;

    Courier();
    Q_DISABLE_COPY_MOVE(Courier)
    ~Courier();

    /// Calls `done` once, from the event loop, unless this object goes first.
    void post(const Webhook& webhook, const QString& id, Timestamp now, const QByteArray& body,
              const std::function<void(HttpReply)>& done);

private:
    std::unique_ptr<QNetworkAccessManager> m_network; ///< Made at the first post, since it starts a thread.
};

} // namespace landfall::api
