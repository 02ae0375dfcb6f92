#pragma once

#include "engine/solana/Cluster.h"

namespace landfall {

/// "USDC" for the cluster's USDC. Any other mint goes by its address: names on the chain are anyone's to choose.
inline QString symbolOf(const Address& mint, const Blockhash& genesis) {
    return mint == usdcMint(clusterOf(genesis)) ? QStringLiteral("USDC") : toText(mint);
}

} // namespace landfall
