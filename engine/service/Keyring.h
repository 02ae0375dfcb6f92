#pragma once

#include "engine/signers/Keystore.h"

namespace landfall {

/// A keystore that a server pays from, and that takes the keys which its clients ask for.
class Keyring {
public:
    Keyring(Keystore keystore, const QString& ledgerId)
        : m_keystore(std::move(keystore)), m_tagPrefix("api:" + ledgerId + u':') {}

    [[nodiscard]] std::vector<std::shared_ptr<Keypair>> all() const { return m_keystore.all(); }
    /// All but those that were made for this ledger's requests.
    [[nodiscard]] std::vector<KeyEntry> addedByPeople() const;
    /// Gives the key that was made for `request`, and makes it only the first time: the keystore is written before the
    /// ledger, so a crash between the two leaves a key for the retry to find.
    std::shared_ptr<Keypair> keyFor(const QString& request);

private:
    Keystore m_keystore;
    QString m_tagPrefix;
};

} // namespace landfall
