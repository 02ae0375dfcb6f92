#include "engine/core/Error.h"
#include "engine/core/SystemClock.h"
#include "engine/core/Text.h"
#include "engine/rpc/HttpTransport.h"
#include "tests/support/TestMain.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

using namespace landfall;

/// Against a server of the test's own, on loopback.
class TestHttp : public QObject {
    Q_OBJECT

    static HttpReply postTo(quint16 port, Duration timeout) {
        HttpTransport transport;
        std::optional<HttpReply> reply;
        transport.post(fill("http://127.0.0.1:%1/?api-key=querysecret", port), "{}", timeout,
                       [&](HttpReply got) { reply = std::move(got); });
        while (!reply)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        return *reply;
    }

    static HttpReply exchange(const std::function<void(QTcpSocket*)>& answer, Duration timeout = 60s) {
        QTcpServer server;
        require(server.listen(QHostAddress::LocalHost), "cannot listen");
        connect(&server, &QTcpServer::newConnection, [&] {
            QTcpSocket* socket = server.nextPendingConnection();
            connect(
                socket, &QTcpSocket::readyRead, socket, [&, socket] { answer(socket); }, Qt::SingleShotConnection);
        });
        return postTo(server.serverPort(), timeout);
    }

    static HttpReply exchange(const QByteArray& response) {
        return exchange([&](QTcpSocket* socket) {
            socket->write(response);
            socket->disconnectFromHost();
        });
    }

private Q_SLOTS:
    void anErrorStatusComesWithItsBodyAndRetryAfter() {
        const HttpReply reply = exchange("HTTP/1.1 429 Slow\r\nRetry-After: 7\r\nContent-Length: 2\r\n\r\nno");
        QCOMPARE(reply.status, 429);
        QCOMPARE(reply.body, "no");
        QCOMPARE(reply.retryAfter, 7s);
    }

    void aReplyThatIsCutShortIsNone() {
        QCOMPARE(exchange("HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\n{}").status, 0);
    }

    void aRedirectIsNotFollowed() {
        QCOMPARE(exchange("HTTP/1.1 307 Moved\r\nLocation: /elsewhere\r\nContent-Length: 0\r\n\r\n").status, 307);
    }

    void aReplyMayHoldSixtyFourMebibytes() {
        const QByteArray largest = "HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n" + QByteArray(maxReplyBytes, ' ');
        QCOMPARE(std::ssize(exchange(largest).body), maxReplyBytes);
        VERIFY_CONTAINS(exchange(largest + ' ').failure, "64 MiB");
    }

    void aDrippingReplyIsGivenUp() {
        const auto drip = [](QTcpSocket* socket) {
            socket->write("HTTP/1.1 200 OK\r\nContent-Length: 1000000\r\n\r\n");
            auto* timer = new QTimer(socket);
            connect(timer, &QTimer::timeout, socket, [socket] { socket->write(" "); });
            timer->start(10ms);
        };
        VERIFY_CONTAINS(exchange(drip, 300ms).failure, "no reply");
    }

    void aClosedPortIsUnreachableAndTheUrlIsNotRepeated() {
        QTcpSocket bound; // Holds the port, and does not listen.
        QVERIFY(bound.bind(QHostAddress::LocalHost));
        const HttpReply reply = postTo(bound.localPort(), 60s);
        QVERIFY(reply.unreachable);
        QVERIFY(!toText(reply.failure).contains("querysecret"));
    }
};

LANDFALL_TEST(TestHttp)
#include "TestHttp.moc"
