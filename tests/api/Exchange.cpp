#include "tests/api/Exchange.h"

#include <QHostAddress>
#include <QJsonDocument>
#include <QNetworkProxy>

namespace landfall::test {
namespace {

const QByteArray endOfHead = "\r\n\r\n";

} // namespace

QJsonValue Reply::at(const QString& path) const {
    QJsonValue value = QJsonDocument::fromJson(body).object();
    for (const QString& step : path.split(u'.', Qt::SkipEmptyParts))
        value = value.isArray() ? value.toArray().at(step.toInt()) : value.toObject().value(step);
    return value;
}

QStringList Reply::column(const QString& path, const QString& member) const {
    QStringList texts;
    for (const auto& row : at(path).toArray())
        texts << row.toObject().value(member).toString();
    return texts;
}

QString Reply::gist() const {
    const QString replayed = headers.value("idempotent-replayed") == u"true" ? QString("replayed") : QString();
    return QStringList{QString::number(status), text("error.code"), replayed}.join(u' ').simplified();
}

Exchange::Exchange(std::uint16_t port, const QByteArray& bytes) {
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_socket.connectToHost(QHostAddress::LocalHost, port);
    send(bytes);
}

std::pair<Reply, qsizetype> Exchange::head() const {
    const qsizetype end = m_received.indexOf(endOfHead);
    if (end < 0)
        return {};
    QStringList lines = QString::fromLatin1(m_received.left(end)).split("\r\n");
    Reply reply{lines.takeFirst().section(u' ', 1, 1).toInt()};
    for (const QString& line : lines)
        reply.headers[line.section(u':', 0, 0).toLower()] = line.section(u':', 1).trimmed();
    return {reply, end + endOfHead.size() + reply.headers.value("content-length").toLongLong()};
}

bool Exchange::isReady() {
    if (m_socket.isReadable())
        m_received += m_socket.readAll();
    const auto [reply, size] = head();
    return isClosed() || (reply.status != 0 && m_received.size() >= size);
}

Reply Exchange::take() {
    auto [reply, size] = head();
    if (reply.status == 0 || m_received.size() < size)
        return {};
    reply.body = m_received.left(size).mid(m_received.indexOf(endOfHead) + endOfHead.size());
    m_received.remove(0, size);
    return reply;
}

} // namespace landfall::test
