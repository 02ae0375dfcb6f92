#include "engine/solana/Derivation.h"

#include "engine/core/Error.h"
#include "engine/solana/ProgramAddress.h"

#include <gmpxx.h>
#include <sodium.h>

namespace landfall {

bool isOnCurve(const Address& address) {
    // The bytes are y and the sign of x, where x² = (y² − 1) / (d·y² + 1) and d = −121665 / 121666 (RFC 8032, 5.1.3).
    // Asking whether that is a square is many times quicker than taking its root.
    static const mpz_class prime = (mpz_class(1) << 255) - 19;
    mpz_class y;
    mpz_import(y.get_mpz_t(), address.bytes.size(), -1, 1, 0, 0, address.bytes.data());
    mpz_clrbit(y.get_mpz_t(), 255);
    const mpz_class square = y * y;
    const mpz_class product = (square - 1) * (121666 - 121665 * square) * 121666;
    return mpz_jacobi(product.get_mpz_t(), prime.get_mpz_t()) >= 0;
}

DerivedAddress associatedTokenAddress(const Address& wallet, const Token& token) {
    return programAddress(programs::associatedToken, {wallet.bytes, token.program.bytes, token.mint.bytes});
}

DerivedAddress programAddress(const Address& program, std::initializer_list<ByteView> parts) {
    Bytes seeds;
    for (const ByteView part : parts)
        append(seeds, part);
    const std::size_t bumpAt = seeds.size();
    seeds.push_back(255);
    append(seeds, program.bytes);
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
