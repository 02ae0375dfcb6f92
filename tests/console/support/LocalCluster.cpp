#include "tests/console/support/LocalCluster.h"

#include "engine/core/Error.h"

#include <QPointer>
#include <QRegularExpression>
#include <QTcpSocket>

namespace landfall::test {

LocalCluster::LocalCluster() : m_chain(m_clock, {.slotTime = 20ms}) {
    m_chain.hooks().onCall = [own = m_chain.genesis().base58()](const SandboxCall& call, HttpReply& reply) {
        if (call.method == "getGenesisHash")
            reply.body.replace(reply.body.find(own), own.size(), "5eykt4UsFv8P8NJdTREpY1vzqKqZKvdpKuc147dw2N9d");
    };
    require(m_server.listen(QHostAddress::LocalHost), "the test's server listens");
    QObject::connect(&m_server, &QTcpServer::newConnection, &m_server, [this] {
        QTcpSocket* socket = m_server.nextPendingConnection();
        QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { serve(socket); });
    });
}

QString LocalCluster::url() const {
    return fill("http://127.0.0.1:%1", m_server.serverPort());
}

void LocalCluster::serve(QTcpSocket* socket) {
    static const QRegularExpression head(R"(content-length: (\d+).*?\r\n\r\n)",
                                         QRegularExpression::CaseInsensitiveOption |
                                             QRegularExpression::DotMatchesEverythingOption);
    const auto match = head.match(QString::fromLatin1(socket->peek(socket->bytesAvailable())));
    if (!match.hasMatch() || socket->bytesAvailable() < match.capturedEnd() + match.captured(1).toInt())
        return;
    socket->skip(match.capturedEnd());
    m_chain.post(Sandbox::url, socket->readAll().toStdString(), 10s,
                 [client = QPointer(socket)](const HttpReply& reply) {
                     if (client && reply.status == 0)
                         client->abort();
                     else if (client)
                         client->write(fill("HTTP/1.1 %1 Reply\r\nContent-Length: %2\r\n\r\n%3", reply.status,
                                            reply.body.size(), reply.body)
                                           .toUtf8());
                 });
}

} // namespace landfall::test
