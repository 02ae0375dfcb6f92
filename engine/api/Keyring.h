#pragma once

#include "engine/api/store/ApiStores.h"
#include "engine/signers/Keystore.h"

namespace landfall::api {

/// The keys behind the API's wallets.
class Keyring {
public:
    /// Hands a key to the engine.
    using Install = std::function<void(const std::shared_ptr<const Signer>&)>;

    Keyring(Stores& stores, Install install) : m_stores(stores), m_install(std::move(install)) {}

    Wallet add(const std::shared_ptr<const Signer>& signer, const QString& label);
    /// Every key in it becomes a wallet, and new wallets' keys go there.
    void use(Keystore keystore);

    /// Gives the key that was made for `request`, and makes it only the first time: the keystore is written before the
    /// ledger, so a crash between the two leaves a key for the retry to find.
    Address keyFor(const QString& request);
    [[nodiscard]] const Signer& signerOf(const Address& address) const { return *m_signers.at(address); }
    /// Throws KEYSTORE_LOCKED.
    void requireKey(const Address& address) const;
    [[nodiscard]] bool has(const Address& address) const { return m_signers.contains(address); }

private:
    void install(const std::shared_ptr<const Signer>& signer);
    [[nodiscard]] QString tagPrefix() const;

    Stores& m_stores;
    Install m_install;
    std::optional<Keystore> m_keystore;
    std::map<Address, std::shared_ptr<const Signer>> m_signers;
};

} // namespace landfall::api
