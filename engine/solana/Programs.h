#pragma once

#include "engine/solana/Types.h"

namespace landfall::programs {

inline const Address system{};
inline const Address computeBudget = *Address::parse("ComputeBudget111111111111111111111111111111");
inline const Address memo = *Address::parse("MemoSq4gqABAXKb96qnH8TysNcWxMyWCqXgDLGmfcHr");
inline const Address token = *Address::parse("TokenkegQfeZyiNwAJbNbGKPFXCWuBvf9Ss623VQ5DA");
inline const Address token2022 = *Address::parse("TokenzQdBNbLqP5VEhdkAS6EPFLC1PHnBqCXEpPxuEb");
inline const Address associatedToken = *Address::parse("ATokenGPvbdGVxr1b2hvZbsiqW5xWH25efTNsLJA8knL");
inline const Address lookupTable = *Address::parse("AddressLookupTab1e1111111111111111111111111");
inline const Address feature = *Address::parse("Feature111111111111111111111111111111111111");
inline const Address stake = *Address::parse("Stake11111111111111111111111111111111111111");
inline const Address ed25519 = *Address::parse("Ed25519SigVerify111111111111111111111111111");
inline const Address secp256k1 = *Address::parse("KeccakSecp256k11111111111111111111111111111");
inline const Address secp256r1 = *Address::parse("Secp256r1SigVerify1111111111111111111111111");

/// These check signatures that stand in an instruction's data.
inline bool isPrecompile(const Address& program) {
    return program == ed25519 || program == secp256k1 || program == secp256r1;
}

inline bool isToken(const Address& program) {
    return program == token || program == token2022;
}

} // namespace landfall::programs
