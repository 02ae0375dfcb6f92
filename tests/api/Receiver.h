#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>
#include <QTcpServer>
#include <QTcpSocket>

namespace landfall::test {

/// Takes webhooks on a port of this machine.
class Receiver : public QTcpServer {
public:
    struct Message {
        QMap<QByteArray, QByteArray> headers; ///< Names are in lower case.
        QByteArray body;

        [[nodiscard]] QJsonValue json() const { return QJsonDocument::fromJson(body).object(); }
    };

    Receiver() {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this] {
            while (QTcpSocket* socket = nextPendingConnection())
                connect(socket, &QTcpSocket::readyRead, this, [this, socket] { read(*socket); });
        });
    }

    [[nodiscard]] QString url() const { return QStringLiteral("http://127.0.0.1:%1/hook/s3cret").arg(serverPort()); }

    int status = 200; ///< With 0 it never answers.
    std::vector<Message> messages;

private:
    void read(QTcpSocket& socket) {
        const QByteArray received = socket.peek(socket.bytesAvailable());
        const qsizetype headEnd = received.indexOf("\r\n\r\n");
        Message message{.body = received.mid(headEnd + 4)};
        for (const QByteArray& line : received.left(headEnd).split('\n')) {
            const qsizetype colon = line.indexOf(':');
            message.headers[line.left(colon).toLower()] = line.mid(colon + 1).trimmed();
        }
        if (headEnd < 0 || message.body.size() < message.headers["content-length"].toInt())
            return;
        socket.readAll();
        messages.push_back(message);
        if (status != 0)
            socket.write("HTTP/1.1 " + QByteArray::number(status) + " Status\r\nContent-Length: 0\r\n\r\n");
    }
};

} // namespace landfall::test
