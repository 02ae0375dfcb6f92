#include "ui/approvals/ApprovalDialogs.h"

#include "engine/core/SystemClock.h"
#include "engine/domain/ControlsJson.h"
#include "engine/service/Keys.h"
#include "engine/service/Signers.h"
#include "engine/text/ApprovalText.h"
#include "engine/text/SaveFile.h"
#include "models/Futures.h"
#include "ui/approvals/RequestView.h"
#include "ui/dialogs/Choice.h"
#include "ui/dialogs/PathField.h"
#include "ui/dialogs/SecretField.h"
#include "ui/session/Preferences.h"

#include <QFileInfo>

namespace landfall {
namespace {

enum class KeyPlace { Keystore, File, Elsewhere };

struct ApproversKey {
    KeyPlace place = KeyPlace::Keystore;
    QString name;
    QString keystore;
    std::shared_ptr<const Secret> secret; ///< A passphrase or a PIN.
};

/// Slow, so it runs on a worker, which the signer never leaves.
Approval signWith(const ApproversKey& key, const ApprovalRequest& request) {
    SystemClock clock;
    std::shared_ptr<const Signer> signer;
    if (key.place == KeyPlace::Keystore)
        signer = Keystore::unlock(key.keystore, *key.secret).get(key.name);
    else if (key.place == KeyPlace::File)
        signer = readKeyFile(key.name).keypair;
    else
        signer = clock.run(openSigner(key.name, [&] { return pinFrom(*key.secret); }));
    return clock.run(signApproval(request, signer));
}

} // namespace

FormDialog* ApprovalDialogs::approve(QWidget* parent, const ApprovalRequest& request, const Signed& deliver) {
    auto* dialog = new FormDialog(parent, "approve", fill(tr("Approve %1?"), headlineOf(request)), tr("Approve"),
                                  FormDialog::Stakes::Serious);
    auto* view = new RequestView;
    view->showRequest(request);
    view->setMinimumSize(dialog->fontMetrics().horizontalAdvance(u'0') * 90, dialog->fontMetrics().height() * 20);
    dialog->addRow({}, view);
    auto* place = new Choice<KeyPlace>("keyPlace", {{KeyPlace::Keystore, tr("In my keystore")},
                                                    {KeyPlace::File, tr("In a key file")},
                                                    {KeyPlace::Elsewhere, tr("With a signer")}});
    dialog->addRow(tr("Your key is"), place);
    QLineEdit* name =
        dialog->addRequiredField("approverKey", tr("Key"), tr("Its name, its file, or the signer's name"));
    QLineEdit* secret = addSecretField(*dialog, "passphrase", tr("Passphrase or PIN"));
    dialog->ask([=] {
        const ApproversKey key{place->value(), name->text().trimmed(), preferences::keystorePath.get(),
                               takeSecretFrom(*secret)};
        inBackground(
            dialog, [key, request] { return signWith(key, request); },
            [dialog, deliver](const Approval& approval) { deliver(approval, *dialog); }, dialog->failer());
    });
    return dialog;
}

void ApprovalDialogs::approveFile(QWidget* parent) {
    const auto tell = [parent](const QString& heading, const QString& message) {
        auto* notice = new FormDialog(parent, "approvalNotice", heading, tr("Close"));
        notice->addText(message);
        notice->hideCancel();
        notice->ask([notice] { notice->accept(); });
    };
    const auto review = [parent, tell](const QString& path, const ApprovalRequest& request) {
        approve(parent, request, [path, tell](const Approval& approval, FormDialog& dialog) {
            const QFileInfo source(path);
            const QString target = fill("%1/%2-approved-%3.json", source.path(), source.completeBaseName(),
                                        toText(approval.approver).left(6));
            try {
                saveNewFile(target, jsonOf(approval) + '\n');
                dialog.accept();
                tell(tr("Approved"), fill(tr("Send %1 back to whoever asked. It holds no secret."), target));
            } catch (const Error& error) {
                dialog.fail(toText(error));
            }
        });
    };
    chooseFile(parent, tr("Open a request for approval"), tr("Requests (*.json)"), FileUse::Open,
               [=](const QString& path) {
                   inBackground(
                       parent, [path] { return readRequestFile(path); },
                       [=](const ApprovalRequest& request) { review(path, request); },
                       [=](const QString& message) { tell(tr("That cannot be approved"), message); });
               });
}

} // namespace landfall
