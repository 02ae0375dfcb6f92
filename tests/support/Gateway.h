#pragma once

#include "engine/core/Error.h"
#include "engine/core/Transport.h"

#include <QPointer>
#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>

namespace landfall::test {

/// An HTTP server on loopback, which hands the body of each request to the test.
class Gateway {
public:
    using Done = std::function<void(HttpReply)>;
    using Handler = std::function<void(std::string body, Done done)>;

    /// Give it a QSslServer for HTTPS.
    explicit Gateway(Handler handler, std::unique_ptr<QTcpServer> server = std::make_unique<QTcpServer>())
        : m_handler(std::move(handler)), m_server(std::move(server)) {
        require(m_server->listen(QHostAddress::LocalHost), "cannot listen");
        QObject::connect(m_server.get(), &QTcpServer::pendingConnectionAvailable, [this] {
            QTcpSocket* socket = m_server->nextPendingConnection();
            QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { serve(socket); });
            serve(socket);
        });
    }
    Q_DISABLE_COPY_MOVE(Gateway)

    [[nodiscard]] quint16 port() const { return m_server->serverPort(); }

    QStringList heads; ///< The request line and the headers of each request.

private:
    void serve(QTcpSocket* socket) {
        static const QRegularExpression lengthHeader(QStringLiteral(R"((?i)content-length: (\d+))"));
        const QByteArray endOfHead = "\r\n\r\n";
        const QByteArray received = socket->peek(socket->bytesAvailable());
        if (!received.contains(endOfHead))
            return;
        const qsizetype headSize = received.indexOf(endOfHead) + endOfHead.size();
        const QString head = QString::fromLatin1(received.first(headSize));
        const qsizetype bodySize = lengthHeader.match(head).captured(1).toInt();
        if (received.size() < headSize + bodySize)
            return;
        heads << head;
        socket->skip(headSize);
        m_handler(socket->read(bodySize).toStdString(), [open = QPointer(socket)](const HttpReply& reply) {
            if (open && reply.status == 0)
                open->abort();
            else if (open)
                open->write("HTTP/1.1 " + QByteArray::number(reply.status) + " -\r\nContent-Length: " +
                            QByteArray::number(std::ssize(reply.body)) + "\r\n\r\n" + reply.body.c_str());
        });
    }

    Handler m_handler;
    std::unique_ptr<QTcpServer> m_server;
};

} // namespace landfall::test
