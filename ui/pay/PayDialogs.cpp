#include "ui/pay/PayDialogs.h"

#include "engine/solana/Cluster.h"
#include "engine/text/LeftOutRows.h"
#include "engine/text/SaveFile.h"
#include "engine/text/Summary.h"
#include "engine/text/Words.h"
#include "ui/dialogs/PathField.h"
#include "ui/keys/KeyDialogs.h"
#include "ui/kit/Theme.h"
#include "ui/pay/Remarks.h"
#include "ui/session/Preferences.h"

#include <QFileInfo>
#include <QLineEdit>

namespace landfall {
namespace {

constexpr std::chrono::seconds mainnetHold{3};

/// A file that is there may hold a person's corrections, so it is never replaced.
void keepLeftOutRows(const QByteArray& rows, const QString& path) {
    QFile file(path);
    const bool areKept = file.open(QIODevice::ReadOnly) && file.read(rows.size() + 1) == rows;
    if (!areKept)
        saveNewFile(path, rows.toStdString());
}

/// Nothing if the plan is outdated.
std::optional<RunId> acceptIfCurrent(Engine& engine, const Plan& plan, const QString& actor) {
    try {
        return engine.accept(plan, actor);
    } catch (const PlanOutdated&) {
        return std::nullopt;
    }
}

} // namespace

void PayDialogs::type(QWidget* parent, const TypedPayment& initial, const std::function<void(TypedPayment)>& typed) {
    auto* dialog = new FormDialog(parent, "typePayment", tr("Type one payment"), tr("Preview"));
    QLineEdit* recipient = dialog->addRequiredField("recipient", tr("Recipient"), tr("A wallet's address"));
    QLineEdit* amount = dialog->addRequiredField("amount", tr("Amount"), tr("In whole units, like 1.5"));
    QLineEdit* mint = dialog->addField("asset", tr("Asset"), tr("SOL, unless you type USDC or a mint's address"));
    QLineEdit* reference = dialog->addField("reference", tr("Reference"), tr("Optional. Stays in your ledger"));
    QLineEdit* memo = dialog->addField("memo", tr("Memo"), tr("Optional. Public, on the chain"));
    dialog->addText(tr("The same payment typed twice is paid once. To pay it again, give it another reference."),
                    Tone::Muted);
    recipient->setFont(kit::monospaceFont());
    recipient->setText(initial.recipient);
    amount->setText(initial.amount);
    mint->setText(initial.mint);
    reference->setText(initial.reference);
    memo->setText(initial.memo);
    dialog->ask([=] {
        const TypedPayment payment{recipient->text(), amount->text(), mint->text(), reference->text(), memo->text()};
        const PayoutFile file = fileOf({payment});
        if (!file.problems.empty())
            throw Refusal(file.problems.front().message);
        dialog->accept();
        typed(payment);
    });
}

FormDialog* PayDialogs::confirm(QWidget* parent, Session& session, const std::shared_ptr<const Plan>& plan,
                                std::optional<std::int64_t> trial) {
    const bool real = clusterOf(plan->genesis) == Cluster::Mainnet;
    const QString verb = plan->toSend() == 0                 ? tr("Update the run")
                         : plan->toApprove == plan->toSend() ? tr("Ask for approval")
                         : trial                             ? tr("Pay the trial")
                                                             : fill(tr("Send %1"), countOfPayments(plan->toSend()));
    auto* dialog = new FormDialog(parent, "confirmPay",
                                  plan->toSend() == 0 ? tr("Update the run?") : fill(tr("Send %1?"), headlineOf(*plan)),
                                  verb, real ? FormDialog::Stakes::Destructive : FormDialog::Stakes::Serious);
    describe(*dialog, *plan, trial);
    if (!session.state().hasLedger)
        dialog->addText(fill(tr("This creates the ledger %1."), session.ledgerPath()));
    if (real) {
        dialog->addText(tr("This is mainnet. The money is real, and a payment cannot be called back."), Tone::Danger);
        dialog->holdFor(mainnetHold);
    }
    const QByteArray leftOut = leftOutRowsAsCsv(*plan);
    PathField* leftOutPath = nullptr;
    if (!leftOut.isEmpty()) {
        const QFileInfo source(plan->file.path);
        leftOutPath = new PathField("leftOutRows", "CSV (*.csv)", FileUse::Create);
        leftOutPath->setText(fill("%1/%2-left-out.csv", source.path(), source.completeBaseName()));
        dialog->addRow(tr("Bad rows go to"), leftOutPath);
    }
    const auto store = [dialog, &session, plan, trial, leftOut, leftOutPath] {
        session.run(
            dialog,
            [plan, leftOut, path = leftOutPath ? leftOutPath->path() : QString(),
             by = preferences::operatorName.get()](Host& host) {
                // First, so that nothing is paid while the rest has no record.
                if (!leftOut.isEmpty())
                    keepLeftOutRows(leftOut, path);
                return acceptIfCurrent(host.engine(), *plan, by);
            },
            [dialog, &session, trial](std::optional<RunId> run) {
                if (!run)
                    return dialog->done(outdated);
                session.send(*run, trial);
                dialog->accept();
            },
            dialog->failer());
    };
    KeyDialogs::askWithKeys(*dialog, session, {plan->run.signer()}, store);
    return dialog;
}

void PayDialogs::describe(FormDialog& dialog, const Plan& plan, std::optional<std::int64_t> trial) {
    // A changed address is the likeliest fraud, so the warnings come first.
    if (!plan.warnings.empty())
        dialog.addLongText(warningsOf(plan).join(u'\n'), Tone::Warning);
    for (const SummaryLine& line : summaryOf(plan))
        dialog.addFact(line.label, line.value);
    if (plan.file.rows.size() == 1)
        dialog.addIdentifier(tr("Recipient"), toText(plan.file.rows.front().recipient));
    if (trial)
        dialog.addFact(tr("Trial"), fill(tr("Only the first %1 will be sent. Then the run pauses until you resume it."),
                                         countOfPayments(*trial)));
}

} // namespace landfall
