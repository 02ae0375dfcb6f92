#include "engine/solana/Derivation.h"

#include "engine/core/Error.h"

#include <sodium.h>

namespace landfall {

bool isOnCurve(const Address& address) {
    // Adding only decompresses. crypto_core_ed25519_is_valid_point would also demand the prime-order subgroup.
    constexpr std::array<std::uint8_t, 32> identity{1};
    std::array<std::uint8_t, 32> sum{};
    return crypto_core_ed25519_add(sum.data(), address.bytes.data(), identity.data()) == 0;
}

DerivedAddress associatedTokenAddress(const Address& wallet, const Token& token) {
    Bytes seeds;
    for (const Address* part : {&wallet, &token.program, &token.mint})
        append(seeds, part->bytes);
    const std::size_t bumpAt = seeds.size();
    seeds.push_back(255);
    append(seeds, programs::associatedToken.bytes);
    append(seeds, asBytes("ProgramDerivedAddress"));
    for (;; --seeds[bumpAt]) {
        require(seeds[bumpAt] > 0, "no bump gives an address off the curve");
        DerivedAddress derived{{}, seeds[bumpAt]};
        crypto_hash_sha256(derived.address.bytes.data(), seeds.data(), seeds.size());
        if (!isOnCurve(derived.address))
            return derived;
    }
}

} // namespace landfall
