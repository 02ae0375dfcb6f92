#include "engine/rpc/HttpTransport.h"

#include "engine/core/Text.h"
#include "engine/domain/codes/EndpointCodes.h"
#include "engine/rpc/Endpoints.h"

#include <QDateTime>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>
#include <algorithm>

namespace landfall {
namespace {

constexpr int connectionsOfAManager = 6;
constexpr int firstErrorStatus = 400;

/// Either seconds or a date.
std::optional<Duration> readRetryAfter(const QByteArray& header) {
    bool isNumber = false;
    const unsigned seconds = header.toUInt(&isNumber);
    if (isNumber)
        return std::chrono::seconds(seconds);
    const auto date = QDateTime::fromString(QString::fromLatin1(header).replace("GMT", "+0000"), Qt::RFC2822Date);
    return date.isValid() ? std::optional(Duration(QDateTime::currentDateTimeUtc().msecsTo(date))) : std::nullopt;
}

/// Qt reports an error status as an error too.
bool cameWhole(const QNetworkReply& reply) {
    return reply.error() == QNetworkReply::NoError ||
           reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt() >= firstErrorStatus;
}

void finishReply(QNetworkReply& reply, HttpReply& result) {
    if (!result.failure.isEmpty())
        return;
    if (cameWhole(reply)) {
        result.status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        result.retryAfter = readRetryAfter(reply.rawHeader("Retry-After"));
        return;
    }
    result.failure = reply.errorString().remove(reply.url().toString());
    result.unreachable = reply.error() == QNetworkReply::ConnectionRefusedError ||
                         reply.error() == QNetworkReply::HostNotFoundError ||
                         reply.error() == QNetworkReply::SslHandshakeFailedError;
}

} // namespace

HttpTransport::HttpTransport(std::vector<EndpointSetup> endpoints) : m_endpoints(std::move(endpoints)) {}

HttpTransport::~HttpTransport() {
    for (const Manager& manager : m_managers) {
        for (QNetworkReply* reply : manager.network->findChildren<QNetworkReply*>())
            reply->disconnect();
    }
}

HttpTransport::Manager& HttpTransport::managerWithRoom() {
    for (Manager& manager : m_managers) {
        if (manager.openCalls < connectionsOfAManager)
            return manager;
    }
    Manager& added = m_managers.emplace_back(Manager{std::make_unique<QNetworkAccessManager>()});
    added.network->setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
    added.network->setAutoDeleteReplies(true);
    return added;
}

void HttpTransport::post(const QString& url, std::string body, Duration timeout, std::function<void(HttpReply)> done) {
    QNetworkRequest request{QUrl(url).adjusted(QUrl::RemoveUserInfo)};
    request.setHeader(QNetworkRequest::ContentTypeHeader, QStringLiteral("application/json"));
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    // Our own limit on a reply guards against decompression bombs. Qt's would refuse a large account of zeros.
    request.setDecompressedSafetyCheckThreshold(maxReplyBytes);
    const auto known = std::ranges::find(m_endpoints, url, &EndpointSetup::url);
    for (const auto& [name, value] : headersFor(known == m_endpoints.end() ? EndpointSetup{url} : *known))
        request.setRawHeader(name.toUtf8(), value.toUtf8());

    Manager& manager = managerWithRoom();
    ++manager.openCalls;
    QNetworkReply* reply = manager.network->post(request, QByteArray::fromStdString(body));
    constexpr qint64 readAhead = qint64{1024} * 1024;
    // Qt's HTTP thread holds back only for a limit that is set after the request has started.
    QTimer::singleShot(0ms, reply, [reply] { reply->setReadBufferSize(readAhead); });

    const auto result = std::make_shared<HttpReply>();
    const auto abandon = [reply, result](const Reason& why) {
        *result = {.failure = why};
        result->body.shrink_to_fit(); // Assigning an empty string keeps the memory.
        reply->abort();
    };
    QObject::connect(reply, &QNetworkReply::readyRead, reply, [reply, result, abandon] {
        const QByteArray part = reply->readAll();
        const qint64 size = std::ssize(result->body) + part.size();
        if (std::max(size, reply->header(QNetworkRequest::ContentLengthHeader).toLongLong()) > maxReplyBytes) {
            abandon(codes::replyTooLarge());
            return;
        }
        // Growing by doubling would hold two copies at once. Pages that stay untouched cost nothing.
        if (size > readAhead)
            result->body.reserve(maxReplyBytes);
        result->body.append(part.constData(), part.size());
    });
    // Qt's own timeout measures only silence, so a dripping reply would never end.
    QTimer::singleShot(timeout, reply, [abandon, timeout] { abandon(codes::noReplyWithin(timeout)); });
    QObject::connect(reply, &QNetworkReply::finished, reply, [&manager, reply, result, done = std::move(done)] {
        --manager.openCalls;
        finishReply(*reply, *result);
        done(std::move(*result));
    });
}

} // namespace landfall
