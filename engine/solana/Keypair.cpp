#include "engine/solana/Keypair.h"

#include "engine/core/SecondCore.h"

#include <sodium.h>

namespace landfall {

Keypair::Keypair(std::span<const std::uint8_t, seedSize> seed) : m_secret(crypto_sign_SECRETKEYBYTES) {
    crypto_sign_seed_keypair(m_address.bytes.data(), m_secret.bytes().data(), seed.data());
}

std::shared_ptr<Keypair> Keypair::generate() {
    Secret seed(seedSize);
    randombytes_buf(seed.bytes().data(), seedSize);
    return std::make_shared<Keypair>(seed.bytes().first<seedSize>());
}

Task<std::vector<Signature>> Keypair::signEach(std::vector<Bytes> messages) const {
    std::vector<Signature> signatures;
    signatures.reserve(messages.size());
    SecondCore<Signature> signing(messages.size(), fewestSignaturesWorthAThread,
                                  [&](std::size_t i) { return sign(messages[i]); });
    for (std::size_t i = 0; i < messages.size(); ++i)
        signatures.push_back(signing.at(i));
    co_return signatures;
}

Signature Keypair::sign(ByteView message) const {
    Signature signature;
    crypto_sign_detached(signature.bytes.data(), nullptr, message.data(), message.size(), m_secret.bytes().data());
    return signature;
}

bool verifySignature(const Address& signer, ByteView message, const Signature& signature) {
    return crypto_sign_verify_detached(signature.bytes.data(), message.data(), message.size(), signer.bytes.data()) ==
           0;
}

} // namespace landfall
