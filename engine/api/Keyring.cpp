#include "engine/api/Keyring.h"

#include "engine/api/ApiError.h"

#include <QCryptographicHash>

namespace landfall::api {

void Keyring::install(const std::shared_ptr<const Signer>& signer) {
    m_stores.ledger.payers.add(signer->address());
    if (m_signers.emplace(signer->address(), signer).second)
        m_install(signer);
}

QString Keyring::tagPrefix() const {
    return "api:" + m_stores.ledger.identity().id + u':';
}

Wallet Keyring::add(const std::shared_ptr<const Signer>& signer, const QString& label) {
    install(signer);
    return m_stores.wallets.ensure(signer->address(), label);
}

void Keyring::use(Keystore keystore) {
    for (const auto& key : keystore.all())
        install(key);
    Database::Transaction transaction(m_stores.ledger.db);
    for (const KeyEntry& entry : keystore.entries()) {
        // A key that a request made becomes a wallet in that request's commit, and not before.
        if (!entry.tag.startsWith(tagPrefix()))
            m_stores.wallets.ensure(entry.address, entry.name);
    }
    transaction.commit();
    m_keystore = std::move(keystore);
}

Address Keyring::keyFor(const QString& request) {
    if (!m_keystore)
        throw ApiError(Code::KeystoreLocked, "A new wallet needs an unlocked keystore. Start the server with one.");
    const QString hash =
        QString::fromLatin1(QCryptographicHash::hash(request.toUtf8(), QCryptographicHash::Sha256).toHex());
    try {
        auto entry = m_keystore->findByTag(tagPrefix() + hash);
        if (!entry) {
            const auto key = Keypair::generate();
            entry = m_keystore->add("api-" + toText(key->address()).left(12), *key, tagPrefix() + hash);
        }
        install(m_keystore->get(entry->name));
        return entry->address;
    } catch (const Error& error) {
        throw ApiError(Code::KeystoreLocked, error.reason());
    }
}

void Keyring::requireKey(const Address& address) const {
    if (!has(address))
        throw ApiError(Code::KeystoreLocked,
                       fill("The key of %1 is not loaded. Start the server with it, or unlock its keystore.", address));
}

} // namespace landfall::api
