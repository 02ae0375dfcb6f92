#pragma once

#include "engine/signers/KeyFile.h"
#include "engine/signers/Keystore.h"
#include "ui/dialogs/FormDialog.h"

namespace landfall {

/// Each asks for the keystore's passphrase, uses it once off the interface thread, and keeps nothing unlocked.
class KeyDialogs {
    Q_DECLARE_TR_FUNCTIONS(landfall::KeyDialogs)
public:
    using Done = std::function<void(const QString& message)>;

    /// These two create the keystore if there is none.
    static void generate(QWidget* parent, const QString& keystore, const Done& done);
    static void import(QWidget* parent, const QString& keystore, const Done& done);

    static void unlock(QWidget* parent, const QString& keystore, const KeyEntry& key,
                       const std::function<void(std::shared_ptr<Keypair>)>& done);
    static void exportKey(QWidget* parent, const QString& keystore, const KeyEntry& key, const Done& done);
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
