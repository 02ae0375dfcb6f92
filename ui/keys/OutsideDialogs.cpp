#include "ui/keys/OutsideDialogs.h"

#include "engine/service/Practice.h"
#include "engine/service/Signers.h"
#include "ui/dialogs/SecretField.h"

namespace landfall {
namespace {

/// The signer belongs to the engine's thread, so only its address comes back.
Task<Address> addOutsideSigner(Host& host, QString name, std::shared_ptr<const Secret> pin) {
    const AskForPin askForPin = [pin] { return pinFrom(*pin); };
    const std::shared_ptr<const Signer> signer = co_await openSigner(name, askForPin);
    host.addSigner(signer);
    co_return signer->address();
}

auto thenPayFrom(FormDialog* dialog, Session& session, const QString& name) {
    return [dialog, &session, name](const Address& address) {
        dialog->accept();
        session.notePayer(name, address);
        session.choosePayer(address);
    };
}

} // namespace

void OutsideDialogs::useSigner(QWidget* parent, Session& session) {
    auto* dialog = new FormDialog(parent, "useSigner", tr("Use a signer"), tr("Pay from it"));
    dialog->addText(tr(
        "The key stays in a hardware token, in Vault, or behind a program. The manual's page on keys says how each is named."));
    QLineEdit* name = dialog->addRequiredField("signer", tr("Signer"), "pkcs11:…  vault:…  command:…");
    QLineEdit* pin = addSecretField(*dialog, "pin", tr("PIN"), tr("Only for a token"));
    dialog->ask([dialog, &session, name, pin] {
        const auto secret = takeSecretFrom(*pin);
        session.run(
            dialog,
            [given = name->text().trimmed(), secret](Host& host) { return addOutsideSigner(host, given, secret); },
            thenPayFrom(dialog, session, tr("Signer")), dialog->failer());
    });
}

FormDialog* OutsideDialogs::connectProvider(QWidget* parent, Session& session) {
    auto* dialog = new FormDialog(parent, "connectProvider", tr("Connect to a custody provider"), tr("Connect"));
    dialog->addText(tr(
        "The provider holds the key, and gets one order for each payment. The token is forgotten when the ledger is closed."));
    QLineEdit* url = dialog->addRequiredField("providerUrl", tr("URL"), "https://…");
    QLineEdit* wallet = dialog->addRequiredField("providerWallet", tr("Wallet's id"));
    QLineEdit* token = dialog->addRequiredField("providerToken", tr("Token"));
    token->setEchoMode(QLineEdit::Password);
    if (session.isSandbox()) {
        const ProviderSetup practice = practiceProvider();
        url->setText(practice.url);
        wallet->setText(practice.wallet);
        token->setText(practice.token);
    }
    dialog->ask([dialog, &session, url, wallet, token] {
        const ProviderSetup setup{url->text().trimmed(), token->text().trimmed(), wallet->text().trimmed()};
        session.run(
            dialog, [setup](Host& host) { return host.connectProvider(setup); },
            thenPayFrom(dialog, session, tr("Provider")), dialog->failer());
    });
    return dialog;
}

} // namespace landfall
