#pragma once

#include "engine/solana/Types.h"

namespace landfall {

/// All that the engine knows of a key.
class Signer {
public:
    Signer() = default;
    Q_DISABLE_COPY_MOVE(Signer)
    virtual ~Signer() = default;

    [[nodiscard]] virtual Address address() const = 0;
    [[nodiscard]] virtual Signature sign(ByteView message) const = 0;
};

[[nodiscard]] bool verifySignature(const Address& signer, ByteView message, const Signature& signature);

} // namespace landfall
