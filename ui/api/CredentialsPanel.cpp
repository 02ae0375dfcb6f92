#include "ui/api/CredentialsPanel.h"

#include "ui/kit/Layouts.h"

namespace landfall {

CredentialsPanel::CredentialsPanel(LedgerFeed& feed, Session& session)
    : ListPanel(feed, "credentials", tr("Credentials"),
                {{tr("Name"), 18},
                 {tr("State"), 12},
                 {tr("Role"), 21},
                 {tr("Wallets"), 8},
                 {tr("Token"), 12},
                 {tr("Expires"), 21},
                 {tr("Id"), 12}},
                {.heading = tr("No credentials yet"),
                 .sentence = tr("Each program that calls the API needs a token of its own."),
                 .icon = "keys"}),
      m_dialogs(this, session) {
    const auto isActive = [this] { return selectedActive() != nullptr; };
    addAct(
        kit::button("newCredential", tr("New credential…"), "add"), [] { return true; },
        [this] { m_dialogs.create(m_contents.wallets); });
    addAct(kit::button("scopeCredential", tr("Wallets…"), "wallet"), isActive,
           [this] { m_dialogs.scope(*selectedActive(), m_contents.wallets); });
    addAct(kit::button("rotateCredential", tr("Rotate…"), "refresh"), isActive,
           [this] { m_dialogs.rotate(*selectedActive()); });
    addAct(kit::button("revokeCredential", tr("Revoke…"), "cancel"), isActive,
           [this] { m_dialogs.revoke(*selectedActive()); });
    query().set(
        [](const Ledger& ledger) {
            return Contents{api::credentialsIn(ledger), api::walletsIn(ledger), ledger.events.now()};
        },
        [this](Contents contents) { showContents(std::move(contents)); });
}

void CredentialsPanel::showContents(Contents contents) {
    m_contents = std::move(contents);
    std::ranges::reverse(m_contents.credentials);
    std::vector<CellRowsModel::Row> rows;
    for (const api::Credential& each : m_contents.credentials) {
        const QString wallets = each.wallets.isEmpty() ? tr("All") : fill(tr("Only %1"), each.wallets.size());
        rows.push_back({each.id,
                        {TableCell::words(each.name), TableCell::of(stateOf(each.stateAt(m_contents.now))),
                         TableCell::words(CredentialDialogs::nameOfRole(each.role)), TableCell::words(wallets),
                         TableCell::identifier(each.tokenPrefix + u'…'),
                         each.expiresAt ? TableCell::time(*each.expiresAt) : TableCell::words(tr("Never"), Tone::Muted),
                         TableCell::identifier(each.id)}});
    }
    showRows(std::move(rows));
}

const api::Credential* CredentialsPanel::selectedActive() const {
    const auto found = std::ranges::find(m_contents.credentials, selectedKey(), &api::Credential::id);
    const bool works =
        found != m_contents.credentials.end() && found->stateAt(m_contents.now) == api::CredentialState::Active;
    return works ? &*found : nullptr;
}

Status CredentialsPanel::stateOf(api::CredentialState state) {
    switch (state) {
    case api::CredentialState::Active: return {tr("Active"), "check", Tone::Good};
    case api::CredentialState::Expired: return {tr("Expired"), "expired", Tone::Muted};
    case api::CredentialState::Revoked: break;
    }
    return {tr("Revoked"), "cancel", Tone::Muted};
}

} // namespace landfall
