#pragma once

#include "engine/service/Keys.h"
#include "ui/dialogs/FormDialog.h"
#include "ui/session/Session.h"

namespace landfall {

/// Each asks for the keystore's passphrase, uses it once off the interface thread, and forgets it.
class KeyDialogs {
    Q_DECLARE_TR_FUNCTIONS(landfall::KeyDialogs)
public:
    using Done = std::function<void(const QString& message)>;

    /// These two create the keystore if there is none.
    static void generate(QWidget* parent, const QString& keystore, const Done& done);
    static void import(QWidget* parent, const QString& keystore, const Done& done);

    static void unlock(QWidget* parent, Session& session, const Address& address);
    /// Opens a dialog whose act sends for these payers. It also asks for the passphrase of any of their keys that is
    /// locked, and unlocks those before it calls `submit`.
    static void askWithKeys(FormDialog& dialog, Session& session, const std::set<Address>& payers,
                            const std::function<void()>& submit);
    static void exportKey(QWidget* parent, const QString& keystore, const Payer& key, const Done& done);
    static void changePassphrase(QWidget* parent, const QString& keystore, const Done& done);

    [[nodiscard]] static QString keyFileFilter();

private:
    using Passphrase = std::shared_ptr<const Secret>;
    /// Read on the interface thread. What it gives runs on a worker.
    using Opener = std::function<std::function<Keystore()>()>;

    static Opener addPassphrase(FormDialog& dialog, const QString& keystore);
    static std::function<Passphrase()> addNewPassphrase(FormDialog& dialog);
};

} // namespace landfall
