#pragma once

#include "engine/solana/Accounts.h"

// Accounts as the real programs lay them out, each holding its rent minimum.

namespace landfall::practice {

constexpr Lamports rentMinimum(std::uint64_t dataSize) {
    return Lamports((128 + dataSize) * 5080);
}

Token usdc();

Account mintAccount(const Address& program, const Mint& mint);
/// An associated token account: it also gets the extensions that its mint calls for.
Account tokenAccount(const Address& program, const Mint& mint, TokenAccount holding);
Account lookupTableAccount(std::span<const Address> entries);

/// The programs, practice USDC and the v1 feature.
std::vector<std::pair<Address, Account>> genesisAccounts(bool v1);

// For a mint: `{transferFee(100, Amount(5000)), paused()}`.
Extensions::value_type transferFee(std::uint16_t basisPoints, Amount maximum);
Extensions::value_type frozenByDefault();
Extensions::value_type nonTransferable();
Extensions::value_type paused(bool isPaused = true);
Extensions::value_type transferHook(const Address& program);

// For a token account.
Extensions::value_type requiredMemo();

} // namespace landfall::practice
