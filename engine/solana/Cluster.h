#pragma once

#include "engine/core/Enum.h"
#include "engine/core/Reason.h"
#include "engine/solana/Programs.h"

namespace landfall {

enum class Cluster { Mainnet, Devnet, Testnet, Sandbox, Custom };
constexpr auto namesOf(Cluster) {
    return names("mainnet", "devnet", "testnet", "sandbox", "custom");
}

/// Every sandbox's genesis hash starts with these bytes, so that its ledger is known for practice wherever it goes.
constexpr std::string_view sandboxGenesisPrefix = "Landfall sandbox";

/// The feature account that turns v1 transactions on.
inline const Address v1Feature = *Address::parse("txv1aq4pp281K9um3tnPgkfX8UqtFT6wcVW3hNezGLL");

Cluster clusterOf(const Blockhash& genesis);

/// For plans and titles: "mainnet (real money)".
Reason clusterName(const Blockhash& genesis);

/// The sandbox's practice USDC stands at mainnet's address.
std::optional<Address> usdcMint(Cluster cluster);

bool isActiveFeature(const std::optional<Account>& account);

} // namespace landfall
