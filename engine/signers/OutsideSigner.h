#pragma once

#include "engine/core/Transport.h"
#include "engine/solana/Secret.h"
#include "engine/solana/Signer.h"

// Keys that never touch this process. Each signer belongs to the thread that opened it. It throws NoAnswer where
// trying again may help, and a Refusal where a person must act.

namespace landfall {

using OpenedSigner = Task<std::shared_ptr<const Signer>>;
/// Called at most once, and only where a token's URI names no file for its PIN.
using AskForPin = std::function<Secret()>;

/// By an RFC 7512 URI: `pkcs11:token=treasury;object=payroll?module-path=…&pin-source=file:…`.
OpenedSigner openPkcs11Signer(QString uri, AskForPin askForPin);
/// By the key's URL and a query: `https://host:8200/transit/payroll?version=1&token-file=…`.
OpenedSigner openVaultSigner(QString url, std::shared_ptr<WebClient> web);
/// By the path of a program, which docs/keys.md describes.
OpenedSigner openCommandSigner(QString program);

} // namespace landfall
