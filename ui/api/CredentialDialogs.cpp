#include "ui/api/CredentialDialogs.h"

#include "ui/dialogs/Choice.h"
#include "ui/session/Preferences.h"

#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>

namespace landfall {

QString CredentialDialogs::nameOfRole(api::Role role) {
    switch (role) {
    case api::Role::Metrics: return tr("Metrics only");
    case api::Role::ReadOnly: return tr("Read only");
    case api::Role::Developer: return tr("Read and pay");
    case api::Role::Admin: break;
    }
    return tr("Pay and manage wallets");
}

std::function<QStringList()> CredentialDialogs::addWallets(FormDialog& dialog, const Wallets& wallets,
                                                           const QStringList& chosen) {
    auto* every = new QCheckBox(tr("Every wallet, now and later"));
    every->setObjectName("everyWallet");
    every->setChecked(chosen.isEmpty());
    every->setEnabled(!wallets.empty() || !chosen.isEmpty());
    auto* list = new QListWidget;
    list->setObjectName("wallets");
    list->setAccessibleName(tr("Wallets"));
    list->setMaximumHeight(list->fontMetrics().height() * 7);
    for (const api::Wallet& wallet : wallets) {
        auto* item = new QListWidgetItem(fill("%1  %2", printable(wallet.label, 20), wallet.address).trimmed(), list);
        item->setData(Qt::UserRole, wallet.id);
        item->setCheckState(chosen.contains(wallet.id) ? Qt::Checked : Qt::Unchecked);
    }
    dialog.addRow({}, every);
    dialog.addRow({}, list);
    list->setHidden(every->isChecked());

    const auto read = [every, list] {
        QStringList ids;
        for (int row = 0; row < list->count() && !every->isChecked(); ++row) {
            if (list->item(row)->checkState() == Qt::Checked)
                ids << list->item(row)->data(Qt::UserRole).toString();
        }
        return ids;
    };
    // With nothing ticked the choice would read as every wallet.
    dialog.require([every, read] { return every->isChecked() || !read().isEmpty(); });
    QObject::connect(every, &QCheckBox::toggled, list, &QWidget::setHidden);
    QObject::connect(every, &QCheckBox::toggled, &dialog, &FormDialog::checkConditions);
    QObject::connect(list, &QListWidget::itemChanged, &dialog, &FormDialog::checkConditions);
    return read;
}

void CredentialDialogs::create(const Wallets& wallets) {
    auto* dialog = new FormDialog(m_parent, "newCredential", tr("New credential"), tr("Create the credential"));
    QLineEdit* name = dialog->addRequiredField("name", tr("Name"), tr("For example, billing"));
    std::vector<std::pair<api::Role, QString>> roles;
    for (const api::Role each : valuesOf<api::Role>())
        roles.emplace_back(each, nameOfRole(each));
    auto* role = new Choice<api::Role>("role", roles);
    role->setValue(api::Role::Developer);
    dialog->addRow(tr("Role"), role);
    QLineEdit* expiry = dialog->addField("expires", tr("Expires"), tr("Never, or such as 2030-01-31T17:00:00Z"));
    dialog->askSigned([=, this, chosen = addWallets(*dialog, wallets, {})] {
        const QString time = expiry->text().trimmed();
        const api::Credential wanted{
            .name = name->text(), .role = role->value(), .wallets = chosen(), .expiresAt = parseRfc3339(time)};
        if (!time.isEmpty() && !wanted.expiresAt)
            throw Refusal(tr("Give a date, a time and its zone, such as 2030-01-31T17:00:00Z."));
        apply(dialog, [wanted](Engine& engine, const QString& actor) {
            return api::createCredential(engine, wanted, actor).token;
        });
    });
}

void CredentialDialogs::scope(const api::Credential& credential, const Wallets& wallets) {
    auto* dialog =
        new FormDialog(m_parent, "scopeCredential", fill(tr("Wallets of “%1”"), credential.name), tr("Save"));
    dialog->addText(tr("A credential can see and make the payments of its own wallets only."));
    dialog->askSigned([this, dialog, id = credential.id, chosen = addWallets(*dialog, wallets, credential.wallets)] {
        apply(dialog, [id, ids = chosen()](Engine& engine, const QString& actor) {
            api::scopeCredential(engine, id, ids, actor);
            return QString();
        });
    });
}

void CredentialDialogs::rotate(const api::Credential& credential) {
    auto* dialog = new FormDialog(m_parent, "rotateCredential", fill(tr("Rotate “%1”?"), credential.name),
                                  tr("Make a new token"), FormDialog::Stakes::Serious);
    dialog->addText(
        tr("The new token has the same role, wallets and expiry. A request that was begun with the old one can be "
           "retried only with the old one."));
    auto* hours = new QSpinBox;
    hours->setObjectName("graceHours");
    hours->setRange(0, api::maxGraceHours);
    hours->setValue(api::defaultGraceHours);
    dialog->addRow(tr("Hours that the old token lasts"), hours);
    dialog->askSigned([this, dialog, hours, id = credential.id] {
        apply(dialog, [id, grace = hours->value()](Engine& engine, const QString& actor) {
            return api::rotateCredential(engine, id, grace, actor).token;
        });
    });
}

void CredentialDialogs::revoke(const api::Credential& credential) {
    auto* dialog = new FormDialog(m_parent, "revokeCredential", fill(tr("Revoke “%1”?"), credential.name), tr("Revoke"),
                                  FormDialog::Stakes::Destructive);
    dialog->addIdentifier(tr("Id"), credential.id);
    dialog->addText(tr("Its token stops working at once, and for good. Payments that were accepted and recurring "
                       "payments go on."));
    dialog->askSigned([this, dialog, id = credential.id] {
        apply(dialog, [id](Engine& engine, const QString& actor) {
            api::revokeCredential(engine, id, actor);
            return QString();
        });
    });
}

void CredentialDialogs::apply(FormDialog* dialog, const Change& change) {
    m_session.run(
        dialog, [change, actor = preferences::operatorName.get()](Host& host) { return change(host.engine(), actor); },
        [this, dialog](const QString& token) {
            dialog->accept();
            if (!token.isEmpty())
                showToken(token);
        },
        dialog->failer());
}

void CredentialDialogs::showToken(const QString& token) {
    auto* dialog = new FormDialog(m_parent, "newToken", tr("The new token"), tr("Copy and close"));
    dialog->addIdentifier(tr("Token"), token);
    dialog->addText(tr("It is shown only this once. Keep it as you would a password."), Tone::Warning);
    dialog->hideCancel();
    dialog->ask([dialog, token] {
        QGuiApplication::clipboard()->setText(token);
        dialog->accept();
    });
}

} // namespace landfall
