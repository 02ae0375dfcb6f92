#pragma once

#include "engine/api/Route.h"

namespace landfall::api {

/// Every id in the request must exist, in any status, and belong to a wallet that the credential reaches. It depends on
/// no state that changes, so a replay passes it like its original.
void checkNames(const ApiCall& call);

/// Whether the credential reaches the wallet of a transfer, batch, schedule or any other resource.
bool mayRead(const Stores& stores, const Credential& credential, const QString& resource);

} // namespace landfall::api
