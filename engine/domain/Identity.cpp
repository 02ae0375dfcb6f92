#include "engine/domain/Identity.h"

#include <QCryptographicHash>

namespace landfall {
namespace {

Tag tagOfParts(const QStringList& parts) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const QString& part : parts) {
        // With its length before it, no part can run into the next.
        const QByteArray bytes = part.toUtf8();
        hash.addData(QByteArray::number(bytes.size()) + ':' + bytes);
    }
    const std::string digest = hash.result().toStdString();
    ByteReader reader(asBytes(digest));
    return Tag::read(reader);
}

} // namespace

Tag LedgerIdentity::tagOfRun(const QString& name) const {
    return tagOfParts({id, salt, "run", name});
}

Tag LedgerIdentity::tagOfCall(const QString& reference) const {
    return tagOfParts({id, salt, "call", reference});
}

Tag LedgerIdentity::tagOfDebt(const QStringList& identity) const {
    return tagOfParts(QStringList{id, salt, "debt"} + identity);
}

} // namespace landfall
