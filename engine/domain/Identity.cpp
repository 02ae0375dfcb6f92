#include "engine/domain/Identity.h"

#include "engine/core/Sha256.h"

namespace landfall {
namespace {

Tag tagOfParts(const QStringList& parts) {
    std::string joined;
    for (const QString& part : parts) {
        // With its length before it, no part can run into the next.
        const std::string bytes = part.toStdString();
        joined += std::to_string(bytes.size()) + ':' + bytes;
    }
    const Bytes digest = sha256(joined);
    ByteReader reader(digest);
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
