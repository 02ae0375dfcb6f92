#pragma once

#include "engine/api/routing/Route.h"

namespace landfall::api {

/// Every id in the request must exist, in any status, and belong to a wallet that the credential reaches. It depends on
/// no state that changes, so a replay passes it like its original.
void checkIds(const RouteCall& call);

/// Whether the credential reaches the wallet of a transfer, batch, schedule or any other resource.
bool mayRead(const Stores& stores, const Credential& credential, const QString& resource);

/// A credential that is limited to some wallets may change only a payee that it created, and that no other wallet pays.
/// `account` is empty for a change of the counterparty itself.
void requireOwnPayee(const RouteCall& call, const QString& counterparty, const QString& account);

} // namespace landfall::api
