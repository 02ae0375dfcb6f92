#pragma once

#include "engine/solana/Instruction.h"

namespace landfall {

/// Whether the bytes decompress to an Ed25519 point. No key exists for an address that does not.
[[nodiscard]] bool isOnCurve(const Address& address);

struct DerivedAddress {
    Address address;
    std::uint8_t bump = 0; ///< Counts down from 255. Each step costs the runtime 1,500 compute units.
};

DerivedAddress associatedTokenAddress(const Address& wallet, const Token& token);

} // namespace landfall
