#pragma once

#include "engine/domain/EndpointStatus.h"

namespace landfall {

/// Expands the Solana CLI's monikers (mainnet-beta, devnet, testnet, localhost and their first letters), and refuses
/// what is no HTTP, HTTPS or sandbox URL without repeating it.
QString endpointUrl(const QString& urlOrMoniker);

/// Scheme, host and port: all of a URL that may be shown or stored, since the rest can carry a key.
QString endpointLabel(const QString& url);

/// A node's words without the parts of its URL that could be keys: some providers echo them.
QString withoutSecrets(QString text, const QString& url);

} // namespace landfall
