#include "ui/quarantine/QuarantineDialogs.h"

#include "engine/service/Practice.h"
#include "engine/text/Words.h"
#include "ui/dialogs/Choice.h"
#include "ui/kit/Labels.h"
#include "ui/session/Preferences.h"

#include <QLineEdit>

namespace landfall {

std::function<Decision()> QuarantineDialogs::addSignOff(FormDialog& dialog) {
    QLineEdit* name = dialog.addRequiredField("name", tr("Your name"));
    QLineEdit* note = dialog.addRequiredField("note", tr("Note"), tr("What you checked, for whoever reads this later"));
    if (preferences::operatorName.isSet())
        name->setText(preferences::operatorName.get());
    return [name, note] {
        if (!preferences::operatorName.isSet())
            preferences::operatorName.set(name->text().trimmed());
        return Decision{name->text().trimmed(), note->text().trimmed()};
    };
}

FormDialog* QuarantineDialogs::addEndpoint(QWidget* parent, Session& session) {
    auto* dialog = new FormDialog(parent, "addEndpoint", tr("Check on another endpoint"), tr("Check"));
    dialog->addText(tr("Choose one that keeps the whole history, from another provider if you can. It is used until "
                       "you close this ledger, and is not saved."));
    QLineEdit* url = dialog->addRequiredField("url", tr("Endpoint"), "https://");
    if (session.isSandbox()) {
        url->setText(practiceArchiveUrl());
        dialog->addText(tr("The sandbox has a healthy archive node at this address."), Tone::Muted);
    }
    dialog->ask([dialog, &session, url] {
        session.addEndpoint(
            dialog, url->text().trimmed(), [dialog] { dialog->accept(); }, dialog->failer());
    });
    return dialog;
}

QString QuarantineDialogs::riskOf(Verdict verdict, const Stake& stake) {
    return fill(verdict == Verdict::Landed ? tr("Its payments will count as paid. If you are wrong, %1 is never paid.")
                                           : tr("Its payments will be sent again. If you are wrong, %1 is paid twice."),
                stake.text());
}

FormDialog* QuarantineDialogs::decideWithoutProof(QWidget* parent, Session& session,
                                                  const UnknownTransaction& unknown) {
    auto* dialog = new FormDialog(parent, "decide", tr("Decide without proof?"), tr("Accept the risk"),
                                  FormDialog::Stakes::Destructive);
    dialog->addText(tr("Nothing proves what became of this transaction. Waiting is safe, and so is asking another "
                       "endpoint. A block explorer that does not show it is no proof either."));
    dialog->addIdentifier(tr("Signature"), toText(unknown.record.signature));
    auto* verdict = new Choice<std::optional<Verdict>>(
        "verdict", {{std::nullopt, tr("Choose…")},
                    {Verdict::Expired, tr("It expired, and paid nobody")},
                    {Verdict::Landed, tr("It landed, and paid")},
                    {Verdict::Failed, tr("It landed with an error, and paid nobody")}});
    dialog->addRow(tr("Your verdict"), verdict);
    QLabel* risk = dialog->addText(fill(tr("At stake: %1"), unknown.stake.text()), Tone::Danger);
    const QString figures = unknown.stake.figures();
    QLineEdit* typed = dialog->addField("acknowledgement", fill(tr("Type %1 to accept"), figures));
    QObject::connect(verdict, &QComboBox::currentIndexChanged, risk, [=, stake = unknown.stake] {
        if (const auto chosen = verdict->value())
            risk->setText(riskOf(*chosen, stake));
        typed->clear();
        dialog->checkConditions();
    });
    dialog->require([verdict] { return verdict->value().has_value(); });
    dialog->require([typed, figures] { return typed->text().remove(u' ') == QString(figures).remove(u' '); });
    dialog->ask([dialog, &session, verdict, record = unknown.record, signOff = addSignOff(*dialog)] {
        Decision decision = signOff();
        decision.acceptRisk = true;
        session.run(
            dialog,
            [record, decision, chosen = *verdict->value()](Host& host) {
                return host.engine().resolve(record.signature, chosen, decision, record.version);
            },
            [dialog](const Settlement&) { dialog->accept(); }, dialog->failer());
    });
    return dialog;
}

FormDialog* QuarantineDialogs::clear(QWidget* parent, Session& session, const HeldAccount& account) {
    const bool risky = account.strays > 0;
    auto* dialog = new FormDialog(parent, "clearAccount", tr("Clear the account?"), tr("Clear the account"),
                                  risky ? FormDialog::Stakes::Destructive : FormDialog::Stakes::Routine);
    dialog->addIdentifier(tr("Account"), toText(account.quarantine.account));
    if (!account.unknowns.empty())
        dialog->addText(fill(tr("The proof that was found for %1 is recorded first, in your name."),
                             countOfTransactions(std::ssize(account.unknowns))));
    dialog->addText(tr("Once cleared, the account can pay again. A sender that is running carries on at once."));
    if (risky) {
        dialog->addText(fill(tr("The ledger still lacks %1 that this account made. Clearing now gives them up, and "
                                "whoever they paid may be paid twice."),
                             countOfTransactions(account.strays)),
                        Tone::Danger);
        const QString count = toText(account.strays);
        QLineEdit* typed = dialog->addField("acknowledgement", fill(tr("Type %1 to accept"), count));
        dialog->require([typed, count] { return typed->text().trimmed() == count; });
    }
    dialog->ask([dialog, &session, risky, address = account.quarantine.account, signOff = addSignOff(*dialog)] {
        Decision decision = signOff();
        decision.acceptRisk = risky;
        session.run(
            dialog, [address, decision](Host& host) { return host.engine().clear(address, decision); },
            [dialog] { dialog->accept(); }, dialog->failer());
    });
    return dialog;
}

} // namespace landfall
