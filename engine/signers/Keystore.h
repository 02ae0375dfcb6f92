#pragma once

#include "engine/signers/KeystoreFormat.h"
#include "engine/solana/Keypair.h"

namespace landfall {

/// Named keys in one encrypted file, unlocked. Every call reads the file afresh, so other processes may share it.
/// Calls throw Refusal, or Fault if the file cannot be written; either way the file stays whole.
class Keystore {
public:
    /// Refuses to replace a file.
    static Keystore create(const QString& path, const Secret& passphrase, KdfCost cost = {});
    static Keystore unlock(const QString& path, const Secret& passphrase);
    /// Needs no passphrase, and so cannot tell whether the file was tampered with.
    static std::vector<KeyEntry> list(const QString& path);

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] std::vector<KeyEntry> entries() const;
    [[nodiscard]] std::optional<KeyEntry> findByTag(const QString& tag) const;
    [[nodiscard]] std::shared_ptr<Keypair> get(const QString& nameOrAddress) const;
    /// In the order of `entries()`.
    [[nodiscard]] std::vector<std::shared_ptr<Keypair>> all() const;

    /// Refuses a name, a key or a tag that is there already.
    KeyEntry add(const QString& name, const Keypair& keypair, const QString& tag = {});
    /// Keeps the file's cost unless another is given.
    void changePassphrase(const Secret& passphrase, std::optional<KdfCost> cost = {});

private:
    struct Contents {
        SealedKeystore sealed;
        Secret seeds;
    };

    Keystore(QString path, Secret key) : m_path(std::move(path)), m_key(std::move(key)) {}
    [[nodiscard]] Contents open() const;

    QString m_path;
    Secret m_key;
};

} // namespace landfall
