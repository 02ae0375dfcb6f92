#pragma once

#include "engine/sandbox/SandboxTypes.h"
#include "engine/service/Host.h"
#include "engine/solana/Keypair.h"

// What a front end may do with the sandbox. Each `host` here must be on it.
namespace landfall {

/// Everybody knows this key, so it must never hold real money.
std::shared_ptr<Keypair> practiceKey();

/// A second endpoint onto the practice chain, which keeps all of its history.
QString practiceArchiveUrl();
ProviderSetup practiceProvider();

void setPracticeFault(Host& host, SandboxFault fault, bool on);

/// An outage of both endpoints after the next send, with so little patience that it ends in quarantine within seconds.
void setDrillOutage(Host& host, bool on);
/// Brings the archive back, while the first endpoint stays silent.
void reviveDrillArchive(Host& host);
/// Stores two small payments. Under the drill's outage one of them lands, and nothing shows which.
Task<RunId> storeDrill(Host& host, Address payer, QString actor);

} // namespace landfall
