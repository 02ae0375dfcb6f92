#pragma once

#include "engine/signers/OutsideSigner.h"

namespace landfall {

/// A session with one Ed25519 key on a PKCS#11 token. Its calls block, one at a time. Each throws a Refusal.
class Pkcs11Token {
public:
    /// Finds the token and the key's public half. It needs no PIN yet.
    explicit Pkcs11Token(const QString& uri);
    Q_DISABLE_COPY_MOVE(Pkcs11Token)
    ~Pkcs11Token();

    /// From the URI. Empty if it names none.
    [[nodiscard]] QString pinFile() const;
    /// A wrong PIN is tried once and never again, since hardware locks after a few.
    void logIn(Secret pin);

    [[nodiscard]] Address address() const;
    [[nodiscard]] Signature sign(ByteView message);

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace landfall
