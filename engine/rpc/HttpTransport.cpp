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

QNetworkRequest requestTo(const QString& url, const EndpointHeaders& headers) {
    QNetworkRequest request{QUrl(url).adjusted(QUrl::RemoveUserInfo)};
    request.setHeader(QNetworkRequest::ContentTypeHeader, QStringLiteral("application/json"));
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    // Our own limit on a reply guards against decompression bombs. Qt's would refuse a large account of zeros.
    request.setDecompressedSafetyCheckThreshold(maxReplyBytes);
    for (const auto& [name, value] : headers)
        request.setRawHeader(name.toUtf8(), value.toUtf8());
    return request;
}

/// When a server closes without an answer, Qt rewinds the body and sends it again. This one cannot be rewound.
class OneWayBody final : public QIODevice {
public:
    explicit OneWayBody(std::string bytes) : m_rest(std::move(bytes)) { QIODevice::open(ReadOnly | Unbuffered); }

    [[nodiscard]] bool isSequential() const override { return true; }
    [[nodiscard]] qint64 bytesAvailable() const override { return std::ssize(m_rest); }
    bool reset() override { return false; }

private:
    qint64 readData(char* data, qint64 most) override {
        const std::size_t size = m_rest.copy(data, static_cast<std::size_t>(most));
        m_rest.erase(0, size);
        return size > 0 ? static_cast<qint64>(size) : -1;
    }
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

    std::string m_rest;
};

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
    const auto known = std::ranges::find(m_endpoints, url, &EndpointSetup::url);
    const QNetworkRequest request =
        requestTo(url, headersFor(known == m_endpoints.end() ? EndpointSetup{url} : *known));
    Manager& manager = managerWithRoom();
    collect(manager, manager.network->post(request, QByteArray::fromStdString(body)), timeout, std::move(done));
}

void HttpTransport::sendOnce(HttpRequest given, Duration timeout, std::function<void(HttpReply)> done) {
    QNetworkRequest request = requestTo(given.url, given.headers);
    OneWayBody* body = nullptr;
    if (!given.body.empty()) {
        request.setHeader(QNetworkRequest::ContentLengthHeader, static_cast<qlonglong>(given.body.size()));
        request.setAttribute(QNetworkRequest::DoNotBufferUploadDataAttribute, true);
        body = new OneWayBody(std::move(given.body));
    }
    Manager& manager = managerWithRoom();
    QNetworkReply* reply = manager.network->sendCustomRequest(request, QByteArray::fromStdString(given.method), body);
    if (body)
        body->setParent(reply);
    collect(manager, reply, timeout, std::move(done));
}

void HttpTransport::collect(Manager& manager, QNetworkReply* reply, Duration timeout,
                            std::function<void(HttpReply)> done) {
    ++manager.openCalls;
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
