#include "engine/solana/Cluster.h"

#include "engine/solana/SolanaCodes.h"

namespace landfall {

Cluster clusterOf(const Blockhash& genesis) {
    const std::string hash = genesis.base58();
    if (hash == "5eykt4UsFv8P8NJdTREpY1vzqKqZKvdpKuc147dw2N9d")
        return Cluster::Mainnet;
    if (hash == "EtWTRABZaYq6iMfeYKouRu166VU2xqa1wcaWoxPkrZBG")
        return Cluster::Devnet;
    if (hash == "4uhcVJyU9pJkvQyS88uRDiswHXSCkY3zQawwpjk2NsNY")
        return Cluster::Testnet;
    return asChars(genesis.bytes).starts_with(sandboxGenesisPrefix) ? Cluster::Sandbox : Cluster::Custom;
}

Reason clusterName(const Blockhash& genesis) {
    switch (clusterOf(genesis)) {
    case Cluster::Mainnet: return codes::mainnet();
    case Cluster::Devnet: return codes::devnet();
    case Cluster::Testnet: return codes::testnet();
    case Cluster::Sandbox: return codes::sandboxCluster();
    case Cluster::Custom: break;
    }
    return codes::customCluster(toText(genesis).left(8));
}

std::optional<Address> usdcMint(Cluster cluster) {
    switch (cluster) {
    case Cluster::Mainnet:
    case Cluster::Sandbox: return Address::parse("EPjFWdd5AufqSSqeM2qN1xzybapC8G4wEGGkZwyTDt1v");
    case Cluster::Devnet: return Address::parse("4zMMC9srt5Ri5X14GAgXhaHii3GnPAEERYPJgZJDncDU");
    case Cluster::Testnet:
    case Cluster::Custom: break;
    }
    return std::nullopt;
}

bool isActiveFeature(const std::optional<Account>& account) {
    return account && account->owner == programs::feature && !account->data.empty() && account->data[0] == 1;
}

} // namespace landfall
