#pragma once

#include "engine/solana/Secret.h"
#include "engine/solana/Signer.h"

namespace landfall {

/// Making or checking fewer takes less time than starting a thread.
constexpr std::size_t fewestSignaturesWorthAThread = 8;

/// An Ed25519 key held in this process.
class Keypair final : public Signer {
public:
    static constexpr std::size_t seedSize = 32;

    explicit Keypair(std::span<const std::uint8_t, seedSize> seed);
    static std::shared_ptr<Keypair> generate();

    [[nodiscard]] Address address() const override { return m_address; }
    [[nodiscard]] Signature sign(ByteView message) const;
    Task<std::vector<Signature>> signEach(std::vector<Bytes> messages) const override;

    /// The seed and then the public key, as solana-keygen stores them.
    [[nodiscard]] const Secret& secret() const { return m_secret; }

private:
    Secret m_secret;
    Address m_address;
};

} // namespace landfall
