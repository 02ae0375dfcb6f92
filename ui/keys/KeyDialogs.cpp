#include "ui/keys/KeyDialogs.h"

#include "engine/core/Error.h"
#include "engine/platform/Folders.h"
#include "models/Cell.h"
#include "models/Futures.h"
#include "ui/dialogs/PathField.h"
#include "ui/dialogs/SecretField.h"
#include "ui/session/Preferences.h"

#include <QFileInfo>
#include <QLabel>

namespace landfall {
namespace {

constexpr qsizetype shortestFairPassphrase = 12;

QLineEdit* addPassphraseField(FormDialog& dialog, const QString& name, const QString& label) {
    QLineEdit* field = addSecretField(dialog, name, label);
    dialog.require([field] { return !field->text().isEmpty(); });
    return field;
}

void unlockKeys(FormDialog& dialog, Session& session, const QLineEdit& field, const std::vector<Address>& addresses,
                const std::function<void()>& then) {
    using Keypairs = std::vector<std::shared_ptr<Keypair>>;
    const auto open = [addresses, path = preferences::keystorePath.get(), passphrase = secretIn(field)] {
        const Keystore keystore = Keystore::unlock(path, *passphrase);
        Keypairs keys;
        std::ranges::transform(addresses, std::back_inserter(keys),
                               [&](const Address& address) { return keystore.get(toText(address)); });
        return keys;
    };
    const auto install = [&session, then](const Keypairs& keys) {
        for (const auto& key : keys)
            session.addSigner(session.state().nameOf(key->address()), key);
        then();
    };
    inBackground(&dialog, open, install, dialog.failer());
}

/// Ends the dialog with what the work gives.
template <class Work, class Done>
void finishWith(FormDialog* dialog, Work work, Done done) {
    inBackground(
        dialog, std::move(work),
        [dialog, done](auto result) {
            dialog->accept();
            done(std::move(result));
        },
        dialog->failer());
}

} // namespace

QString KeyDialogs::keyFileFilter() {
    return tr("Solana key files (*.json)");
}

std::function<KeyDialogs::Passphrase()> KeyDialogs::addNewPassphrase(FormDialog& dialog) {
    QLineEdit* first = addPassphraseField(dialog, "newPassphrase", tr("New passphrase"));
    QLineEdit* second = addPassphraseField(dialog, "repeatedPassphrase", tr("The same again"));
    QLabel* warning = dialog.addText(
        fill(tr("This passphrase is short, so whoever copies the keystore may guess it. Use %1 characters or more."),
             shortestFairPassphrase),
        Tone::Warning);
    warning->setObjectName("shortPassphrase");
    warning->hide();
    QObject::connect(first, &QLineEdit::textChanged, warning, [warning](const QString& text) {
        warning->setVisible(!text.isEmpty() && text.size() < shortestFairPassphrase);
    });
    dialog.addText(tr("Nobody can recover the keys without it."), Tone::Muted);
    return [first, second] {
        if (first->text() != second->text())
            throw Refusal(tr("The two passphrases differ. Type them again."));
        Passphrase passphrase = secretIn(*first);
        if (passphrase->bytes().size() > maxPassphraseBytes)
            throw Refusal(fill(tr("A passphrase can have at most %1 bytes."), maxPassphraseBytes));
        return passphrase;
    };
}

KeyDialogs::Opener KeyDialogs::addPassphrase(FormDialog& dialog, const QString& keystore) {
    if (QFileInfo::exists(keystore)) {
        return [keystore, field = addPassphraseField(dialog, "passphrase", tr("Passphrase"))] {
            return [keystore, passphrase = secretIn(*field)] { return Keystore::unlock(keystore, *passphrase); };
        };
    }
    dialog.addText(fill(tr("This creates the encrypted keystore %1."), keystore));
    return [keystore, read = addNewPassphrase(dialog)] {
        return [keystore, passphrase = read()] {
            prepareFolderFor(keystore);
            // An earlier try may have created it and then been refused.
            return QFileInfo::exists(keystore) ? Keystore::unlock(keystore, *passphrase)
                                               : Keystore::create(keystore, *passphrase);
        };
    };
}

void KeyDialogs::generate(QWidget* parent, const QString& keystore, const Done& done) {
    auto* dialog = new FormDialog(parent, "newKey", tr("New key"), tr("Create the key"));
    QLineEdit* name = dialog->addRequiredField("name", tr("Name"), tr("For example, payroll"));
    dialog->ask([=, opener = addPassphrase(*dialog, keystore)] {
        finishWith(
            dialog,
            [open = opener(), label = name->text().trimmed()] {
                return fill(tr("The new key's address is %1. Back up the keystore before you send money to it."),
                            open().add(label, *Keypair::generate()).address);
            },
            done);
    });
}

void KeyDialogs::import(QWidget* parent, const QString& keystore, const Done& done) {
    auto* dialog = new FormDialog(parent, "importKey", tr("Import a key"), tr("Import"));
    auto* file = new PathField("file", keyFileFilter(), FileUse::Open);
    dialog->addRow(tr("Key file"), file);
    dialog->require([file] { return !file->path().isEmpty(); });
    QLineEdit* name = dialog->addRequiredField("name", tr("Name"), tr("For example, payroll"));
    dialog->ask([=, opener = addPassphrase(*dialog, keystore)] {
        finishWith(
            dialog,
            [open = opener(), label = name->text().trimmed(), path = file->path()] {
                const LoadedKey key = readKeyFile(path);
                return fill(
                    tr("Imported %1. The file %2 still holds it unencrypted: delete it once you have a backup."),
                    open().add(label, *key.keypair).address, path);
            },
            done);
    });
}

void KeyDialogs::unlock(QWidget* parent, Session& session, const Address& address) {
    auto* dialog =
        new FormDialog(parent, "unlockKey", fill(tr("Unlock “%1”"), session.state().nameOf(address)), tr("Unlock"));
    dialog->addIdentifier(tr("Address"), toText(address));
    QLineEdit* field = addPassphraseField(*dialog, "passphrase", tr("Passphrase"));
    dialog->addText(tr("The key stays unlocked until you close this ledger."), Tone::Muted);
    dialog->ask([dialog, &session, field, address] {
        unlockKeys(*dialog, session, *field, {address}, [dialog] { dialog->accept(); });
    });
}

void KeyDialogs::askWithKeys(FormDialog& dialog, Session& session, const std::set<Address>& payers,
                             const std::function<void()>& submit) {
    const SessionState& state = session.state();
    std::vector<Address> locked;
    for (const Address& payer : payers) {
        if (state.canSign(payer))
            continue;
        if (state.isStored(payer))
            locked.push_back(payer);
        const QString name = shortened(toText(payer));
        if (state.hasOtherSender)
            dialog.addText(fill(
                tr("Another Landfall is sending from this ledger. If it has the key of %1, it makes these payments."),
                name));
        else if (!state.isStored(payer))
            dialog.addText(
                fill(tr("The key of %1 is not here, so its payments will wait. Add it on the Wallets page."), name),
                Tone::Warning);
    }
    if (locked.empty())
        return dialog.askSigned(submit);
    QLineEdit* field =
        addSecretField(dialog, "passphrase", tr("Passphrase"),
                       state.hasOtherSender ? tr("Only to send from here") : tr("The payer's key is locked"));
    if (!state.hasOtherSender)
        dialog.require([field] { return !field->text().isEmpty(); });
    dialog.askSigned([&dialog, &session, field, locked, submit] {
        if (field->text().isEmpty())
            submit();
        else
            unlockKeys(dialog, session, *field, locked, submit);
    });
}

void KeyDialogs::exportKey(QWidget* parent, const QString& keystore, const Payer& key, const Done& done) {
    auto* dialog = new FormDialog(parent, "exportKey", fill(tr("Export “%1”?"), key.name), tr("Export unencrypted"),
                                  FormDialog::Stakes::Destructive);
    dialog->addText(tr("Whoever can read the file can spend all that this account holds."), Tone::Danger);
    auto* file = new PathField("file", keyFileFilter(), FileUse::Create);
    dialog->addRow(tr("New file"), file);
    dialog->require([file] { return !file->path().isEmpty(); });
    dialog->ask([=, opener = addPassphrase(*dialog, keystore)] {
        finishWith(
            dialog,
            [open = opener(), key, path = file->path()] {
                writeKeyFile(path, *open().get(toText(key.address)));
                return fill(tr("Wrote %1, which only you can read."), path);
            },
            done);
    });
}

void KeyDialogs::changePassphrase(QWidget* parent, const QString& keystore, const Done& done) {
    auto* dialog = new FormDialog(parent, "changePassphrase", tr("Change the passphrase"), tr("Change it"));
    const Opener opener = addPassphrase(*dialog, keystore);
    dialog->ask([=, read = addNewPassphrase(*dialog)] {
        finishWith(
            dialog,
            [open = opener(), passphrase = read()] {
                open().changePassphrase(*passphrase);
                return tr("The passphrase is changed. Older copies of the keystore still open with the old one.");
            },
            done);
    });
}

} // namespace landfall
