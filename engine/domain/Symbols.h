#pragma once

#include "engine/domain/Records.h"
#include "engine/solana/Cluster.h"

// The few tokens that Landfall knows by name. Any other goes by its mint: names on the chain are anyone's to choose.

namespace landfall {

/// USDC, USDT and PYUSD, in capitals.
bool isDollarSymbol(const QString& symbol);

/// Nothing where the cluster has no token of this symbol.
std::optional<Address> mintOfSymbol(const QString& symbol, Cluster cluster);

/// The symbol that this mint has on some cluster, or else nothing.
QString symbolOnAnyCluster(const Address& mint);

/// "USDC", "wrapped SOL", or else the mint's address.
QString symbolOf(const Address& mint, const Blockhash& genesis);

/// These tokens, and then the cluster's USDC if it has one and they lack it.
std::vector<Asset> withUsdc(std::vector<Asset> tokens, const Blockhash& genesis);

} // namespace landfall
