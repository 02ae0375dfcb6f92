#pragma once

#include "engine/api/store/Records.h"
#include "engine/api/store/Tables.h"

namespace landfall::api {

/// The paying accounts that the API knows by an id. Their keys are never here.
class WalletStore {
public:
    explicit WalletStore(const Tables& tables) : m_tables(tables) {}

    /// Gives the wallet of this address, which is added if it is new. The first becomes the default.
    Wallet ensure(const Address& address, const QString& label);
    void update(const Wallet& wallet);

    [[nodiscard]] std::optional<Wallet> find(const QString& id) const;
    [[nodiscard]] std::optional<Wallet> find(const Address& address) const;
    [[nodiscard]] bool any() const { return m_tables.query("SELECT 1 FROM api_wallet").next(); }
    /// Newest first.
    [[nodiscard]] std::vector<Wallet> active() const;

private:
    Tables m_tables;
};

/// Bearer tokens, by their hash. Changes throw a Refusal that says what is wrong, and are recorded as events.
class CredentialStore {
public:
    explicit CredentialStore(const Tables& tables) : m_tables(tables) {}

    /// Takes the name, role, wallets and expiry. Wallets may be named by id or by address, here and in `scope`.
    IssuedCredential create(Credential wanted, const QString& actor);
    IssuedCredential rotate(const QString& id, int graceHours, const QString& actor);
    Credential revoke(const QString& id, const QString& actor);
    Credential scope(const QString& id, const QStringList& wallets, const QString& actor);

    [[nodiscard]] std::optional<Credential> withToken(std::string_view token) const;
    [[nodiscard]] Credential named(const QString& id) const;
    /// Oldest first.
    [[nodiscard]] std::vector<Credential> all() const;

private:
    [[nodiscard]] QStringList walletIds(const QStringList& idsOrAddresses) const;
    void save(const Credential& credential, const Act& act);

    Tables m_tables;
};

} // namespace landfall::api
