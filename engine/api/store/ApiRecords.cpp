#include "engine/api/store/ApiRecords.h"

#include <QUuid>

namespace landfall::api {

QString newId(const QString& prefix, Timestamp now) {
    const auto milliseconds = static_cast<std::uint64_t>(now.time_since_epoch().count());
    QUuid uuid = QUuid::createUuid();
    uuid.data1 = static_cast<uint>(milliseconds >> 16U);
    uuid.data2 = static_cast<ushort>(milliseconds);
    uuid.data3 = static_cast<ushort>((uuid.data3 & 0x0fffU) | 0x7000U);
    return prefix + uuid.toString(QUuid::WithoutBraces);
}

CredentialState Credential::stateAt(Timestamp now) const {
    if (revokedAt)
        return CredentialState::Revoked;
    return expiresAt && *expiresAt <= now ? CredentialState::Expired : CredentialState::Active;
}

} // namespace landfall::api
