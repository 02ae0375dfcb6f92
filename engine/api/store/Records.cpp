#include "engine/api/store/Records.h"

namespace landfall::api {

CredentialState Credential::stateAt(Timestamp now) const {
    if (revokedAt)
        return CredentialState::Revoked;
    return expiresAt && *expiresAt <= now ? CredentialState::Expired : CredentialState::Active;
}

} // namespace landfall::api
