#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QMap>
#include <QTcpSocket>

namespace landfall::test {

struct Reply {
    int status = 0;                 ///< 0: the connection ended with no answer.
    QMap<QString, QString> headers; ///< Names are in lower case.
    QByteArray body;

    /// "data.recipients.0.status"
    [[nodiscard]] QJsonValue at(const QString& path) const;
    [[nodiscard]] QString text(const QString& path) const { return at(path).toString(); }
    /// One member of each object in an array.
    [[nodiscard]] QStringList column(const QString& path, const QString& member) const;
    /// "200", "200 replayed" or "400 BAD_REQUEST"
    [[nodiscard]] QString gist() const;
};

/// One connection to a server on this machine, which sends the bytes as they are given.
class Exchange {
public:
    Exchange(std::uint16_t port, const QByteArray& bytes);

    void send(const QByteArray& bytes) { m_socket.write(bytes); }
    void hangUp() { m_socket.abort(); }
    [[nodiscard]] bool isClosed() const { return m_socket.state() == QAbstractSocket::UnconnectedState; }
    /// Whether `take` would give an answer, or the end of the connection.
    [[nodiscard]] bool isReady();
    Reply take();

    QString method; ///< These two say which part of the OpenAPI document describes the answer.
    QString path;

private:
    /// The head of the first answer, and the bytes that the whole of it takes.
    [[nodiscard]] std::pair<Reply, qsizetype> head() const;

    QTcpSocket m_socket;
    QByteArray m_received;
};

} // namespace landfall::test
