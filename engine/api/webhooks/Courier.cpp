#include "engine/api/webhooks/Courier.h"

#include "engine/domain/codes/ApiCodes.h"

#include <QMessageAuthenticationCode>
#include <QMetaEnum>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>
#include <sodium.h>

namespace landfall::api {
namespace {

constexpr QLatin1StringView secretPrefix("whsec_");
constexpr qsizetype secretBytes = 32;

HttpReply outcomeOf(const QNetworkReply& reply) {
    HttpReply outcome{.status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt()};
    if (const unsigned seconds = reply.rawHeader("Retry-After").toUInt())
        outcome.retryAfter = std::chrono::seconds(seconds);
    // Qt's own words may quote the URL, so only the name of the error is kept.
    const char* error = QMetaEnum::fromType<QNetworkReply::NetworkError>().valueToKey(reply.error());
    if (outcome.status == 0)
        outcome.failure = reply.error() == QNetworkReply::OperationCanceledError
                              ? codes::receiverSilent(Courier::timeout)
                              : codes::receiverUnreachable(QString::fromLatin1(error));
    return outcome;
}

} // namespace

QByteArray webhookSignature(const QString& secret, const QString& id, std::int64_t seconds, const QByteArray& body) {
    const QByteArray key = QByteArray::fromBase64(secret.mid(secretPrefix.size()).toLatin1());
    const QByteArray content = fill("%1.%2.", id, seconds).toUtf8() + body;
    return "v1," + QMessageAuthenticationCode::hash(content, key, QCryptographicHash::Sha256).toBase64();
}

QString newWebhookSecret() {
    QByteArray key(secretBytes, '\0');
    randombytes_buf(key.data(), key.size());
    return secretPrefix + QString::fromLatin1(key.toBase64());
}

Courier::Courier() = default;

Courier::~Courier() {
    if (!m_network)
        return;
    for (QNetworkReply* reply : m_network->findChildren<QNetworkReply*>())
        reply->disconnect();
}

void Courier::post(const Webhook& webhook, const QString& id, Timestamp now, const QByteArray& body,
                   const std::function<void(HttpReply)>& done) {
    if (!m_network) {
        m_network = std::make_unique<QNetworkAccessManager>();
        m_network->setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
        m_network->setAutoDeleteReplies(true);
    }
    const std::int64_t seconds = now.time_since_epoch() / 1s;
    QNetworkRequest request{QUrl(webhook.url)};
    request.setHeader(QNetworkRequest::ContentTypeHeader, QStringLiteral("application/json"));
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    request.setRawHeader("webhook-id", id.toUtf8());
    request.setRawHeader("webhook-timestamp", QByteArray::number(static_cast<qlonglong>(seconds)));
    request.setRawHeader("webhook-signature", webhookSignature(webhook.secret, id, seconds, body));
    QNetworkReply* reply = m_network->post(request, body);
    QObject::connect(reply, &QNetworkReply::readyRead, reply, [reply] { reply->skip(reply->bytesAvailable()); });
    // Qt's own timeout measures only silence, so a dripping answer would never end.
    QTimer::singleShot(timeout, reply, &QNetworkReply::abort);
    // Queued, so that the caller may destroy this object when it hears the outcome.
    QObject::connect(reply, &QNetworkReply::finished, reply, [reply, done] {
        QTimer::singleShot(0ms, [done, outcome = outcomeOf(*reply)] { done(outcome); });
    });
}

} // namespace landfall::api
