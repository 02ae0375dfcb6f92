#pragma once

#include "engine/api/Management.h"
#include "ui/dialogs/FormDialog.h"
#include "ui/session/Session.h"

namespace landfall {

/// Each asks, and then changes the ledger's credentials in the operator's name.
class CredentialDialogs {
    Q_DECLARE_TR_FUNCTIONS(landfall::CredentialDialogs)
public:
    using Wallets = std::vector<api::Wallet>;

    CredentialDialogs(QWidget* parent, Session& session) : m_parent(parent), m_session(session) {}

    void create(const Wallets& wallets);
    void scope(const api::Credential& credential, const Wallets& wallets);
    void rotate(const api::Credential& credential);
    void revoke(const api::Credential& credential);

    [[nodiscard]] static QString nameOfRole(api::Role role);

private:
    /// Runs on the engine's thread, and gives the token if it made one.
    using Change = std::function<QString(Engine&, const QString& actor)>;

    /// What it gives reads the choice: empty for every wallet.
    static std::function<QStringList()> addWallets(FormDialog& dialog, const Wallets& wallets,
                                                   const QStringList& chosen);
    void apply(FormDialog* dialog, const Change& change);
    void showToken(const QString& token);

    QWidget* m_parent;
    Session& m_session;
};

} // namespace landfall
