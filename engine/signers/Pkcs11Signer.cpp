#include "engine/core/Worker.h"
#include "engine/signers/Passphrase.h"
#include "engine/signers/Pkcs11Token.h"

namespace landfall {
namespace {

/// A device may be slow, so it is spoken to from a thread of its own.
class Pkcs11Signer final : public Signer {
public:
    explicit Pkcs11Signer(const QString& uri) : token(uri), m_address(token.address()) {}

    [[nodiscard]] Address address() const override { return m_address; }
    /// Small devices cannot take a v1 message.
    [[nodiscard]] std::size_t largestMessage() const override { return largestLegacyMessage; }

    Task<std::vector<Signature>> signEach(std::vector<Bytes> messages) const override {
        return m_worker.run<std::vector<Signature>>([this, messages = std::move(messages)] {
            std::vector<Signature> signatures;
            signatures.reserve(messages.size());
            for (const Bytes& message : messages)
                signatures.push_back(token.sign(message));
            return signatures;
        });
    }

    mutable Pkcs11Token token;

private:
    Address m_address;
    mutable Worker m_worker; ///< Last, so that it ends before the token goes.
};

} // namespace

OpenedSigner openPkcs11Signer(QString uri, AskForPin askForPin) {
    const auto signer = std::make_shared<Pkcs11Signer>(uri);
    const QString pinFile = signer->token.pinFile();
    signer->token.logIn(pinFile.isEmpty() ? askForPin() : passphraseFromFile(pinFile));
    co_return signer;
}

} // namespace landfall
