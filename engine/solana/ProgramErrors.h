#pragma once

#include "engine/solana/Programs.h"

// What the well-known programs mean by an instruction error of the kind `Custom`.

namespace landfall::programErrors {

/// Of the System program and of both token programs.
constexpr std::uint64_t insufficientFunds = 1;

// Of the token programs.
constexpr std::uint64_t ownerMismatch = 4;
constexpr std::uint64_t accountFrozen = 17;
constexpr std::uint64_t feeMismatch = 32;
constexpr std::uint64_t noMemo = 36;
constexpr std::uint64_t mintPaused = 67;

/// Of the associated token account program.
constexpr std::uint64_t invalidOwner = 0;

/// Of the Stake program.
constexpr std::uint64_t epochRewardsActive = 16;

/// The name that the program's own documents give the code. Empty if the program or the code is not well known.
std::string_view nameOf(const Address& program, std::uint64_t code);

} // namespace landfall::programErrors
