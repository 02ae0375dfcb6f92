#pragma once

#include "engine/domain/EndpointStatus.h"
#include "engine/domain/Settings.h"

namespace landfall {

/// Expands the Solana CLI's monikers (mainnet-beta, devnet, testnet, localhost and their first letters), and refuses
/// what is no HTTP, HTTPS or sandbox URL without repeating it.
QString endpointUrl(const QString& urlOrMoniker);

/// Scheme, host and port: all of a URL that may be shown or stored, since the rest can carry a key.
QString endpointLabel(const QString& url);

/// Each endpoint of the settings once, with its monikers expanded and its rates filled in. Archives come last.
std::vector<EndpointSetup> endpointsOf(const Settings& settings);

/// A node's words without the parts of its URL and headers that could be keys: some providers echo them.
QString withoutSecrets(QString text, const EndpointSetup& endpoint);

/// The headers to send: its own, and Basic credentials for a user in the URL.
EndpointHeaders headersFor(const EndpointSetup& endpoint);

} // namespace landfall
