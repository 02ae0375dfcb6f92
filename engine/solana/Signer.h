#pragma once

#include "engine/core/Task.h"
#include "engine/solana/Types.h"

#include <map>
#include <memory>

namespace landfall {

constexpr std::size_t largestLegacyMessage = 1167;
constexpr std::size_t largestV1Message = 4032;

/// All that the engine knows of a key.
class Signer {
public:
    Signer() = default;
    Q_DISABLE_COPY_MOVE(Signer)
    virtual ~Signer() = default;

    [[nodiscard]] virtual Address address() const = 0;
    /// In bytes. A device that cannot take a v1 message is given legacy ones.
    [[nodiscard]] virtual std::size_t largestMessage() const { return largestV1Message; }
    /// One signature for each message. It may take long, and may throw. A signer never sends.
    virtual Task<std::vector<Signature>> signEach(std::vector<Bytes> messages) const = 0;
};

using Signers = std::map<Address, std::shared_ptr<const Signer>>;

[[nodiscard]] bool verifySignature(const Address& signer, ByteView message, const Signature& signature);

} // namespace landfall
