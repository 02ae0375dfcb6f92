#pragma once

#include "ui/api/CredentialDialogs.h"
#include "ui/api/ListPanel.h"

namespace landfall {

/// Who may call the API.
class CredentialsPanel : public ListPanel {
    Q_OBJECT
public:
    CredentialsPanel(LedgerFeed& feed, Session& session);

private:
    struct Contents {
        std::vector<api::Credential> credentials;
        std::vector<api::Wallet> wallets;
        Timestamp now;
    };

    void showContents(Contents contents);
    /// Null unless the selected one still works.
    [[nodiscard]] const api::Credential* selectedActive() const;
    [[nodiscard]] static Status stateOf(api::CredentialState state);

    CredentialDialogs m_dialogs;
    Contents m_contents;
};

} // namespace landfall
