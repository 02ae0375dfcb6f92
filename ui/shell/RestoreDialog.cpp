#include "ui/shell/RestoreDialog.h"

#include "engine/service/Endpoints.h"
#include "engine/service/Restore.h"
#include "engine/solana/Cluster.h"
#include "engine/text/Words.h"
#include "ui/dialogs/PathField.h"
#include "ui/quarantine/QuarantineDialogs.h"
#include "ui/shell/RecentLedgers.h"

#include <QFileInfo>
#include <QLabel>

namespace landfall {
namespace {

constexpr Duration progressInterval = 500ms;

QString whatARestoreUndoes() {
    return RestoreDialog::tr(
        "A backup knows nothing of what people did since. API tokens that were revoked or rotated work again, and cancellations, pauses, a stop of all signing, changed addresses, and changes to the policies, the approvers and the deny list are undone. Do those again before you pay or serve.");
}

} // namespace

RestoreDialog::RestoreDialog(QWidget* parent, const LedgerProfile& known)
    : FormDialog(parent, "restore", tr("Restore from a backup"), tr("Restore and catch up"), Stakes::Serious),
      m_known(known), m_ledger(new PathField("ledger", tr("Ledgers (*.db)"), FileUse::Create)),
      m_backup(new PathField("backup", tr("Ledgers (*.db)"), FileUse::Open)) {
    addText(tr("1. A copy of the backup takes the ledger's place. What was there is kept.\n"
               "2. Landfall waits for about a minute, until nothing sent earlier can still land.\n"
               "3. It records from the chain what was paid since, so that nobody is paid again."));
    addText(tr("It needs no key and sends nothing. Stop every other Landfall on this ledger first."), Tone::Muted);
    m_ledger->setText(known.ledgerPath);
    m_backup->setPlaceholderText(tr("Leave this empty if the backup is in place already"));
    addRow(tr("Ledger"), m_ledger);
    addRow(tr("Backup"), m_backup);
    require([this] { return !m_ledger->path().isEmpty(); });
    m_url = addField("url", tr("Endpoint"), tr("One that keeps history. Empty: the ledger's usual ones"));
    m_signOff = QuarantineDialogs::addSignOff(*this);
    addText(whatARestoreUndoes(), Tone::Warning);
    m_progress = addText({}, Tone::Active);
    m_progress->hide();
    connect(&m_progressTimer, &QTimer::timeout, this, &RestoreDialog::askForProgress);
}

void RestoreDialog::start() {
    ask([this] { replaceLedger(m_signOff()); });
}

LedgerProfile RestoreDialog::chosenProfile() const {
    const QString path = QFileInfo(m_ledger->path()).absoluteFilePath();
    LedgerProfile profile = path == m_known.ledgerPath ? m_known : recent::profileOf(path);
    profile.mode = LedgerProfile::Mode::Open;
    if (const QString url = m_url->text().trimmed(); !url.isEmpty())
        profile.settings.urls.prepend(endpointUrl(url));
    return profile;
}

void RestoreDialog::replaceLedger(const Decision& decision) {
    const auto replace = [profile = chosenProfile(), backup = m_backup->path()] {
        const Blockhash genesis =
            readLedger(backup.isEmpty() ? profile.ledgerPath : backup, Access::View)->identity().genesis;
        if (clusterOf(genesis) != Cluster::Sandbox && profile.settings.urls.isEmpty())
            throw Refusal(tr("No endpoint is saved for this ledger. Give one. Nothing was changed."));
        const QString kept = backup.isEmpty() ? QString() : putBackupInPlace(backup, profile.ledgerPath);
        return std::pair(profile.checked(), kept);
    };
    const auto replaced = [this, decision](const std::pair<LedgerProfile, QString>& result) {
        if (!result.second.isEmpty())
            m_kept = result.second;
        m_backup->clear(); // Another try goes on from here.
        catchUp(result.first, decision);
    };
    Q_EMIT beginning();
    inBackground(this, replace, replaced, failer());
}

void RestoreDialog::catchUp(const LedgerProfile& profile, const Decision& decision) {
    m_engine = std::make_unique<EngineThread>(profile.hostOptions());
    m_progressTimer.start(progressInterval);
    const auto end = [this] {
        m_progressTimer.stop();
        m_engine.reset();
        m_progress->hide();
    };
    const auto caughtUp = [this, end, profile](const ChainAudit& found) {
        end();
        showOutcome(profile, found);
    };
    const auto failed = [this, end](const QString& message) {
        end();
        fail(message + u'\n' + tr("The backup is in place, but has not caught up. Try again before you pay."));
    };
    whenFinished(m_engine->start([decision](Host& host) { return host.engine().catchUp(decision); }), this, caughtUp,
                 failed);
}

void RestoreDialog::askForProgress() {
    const auto show = [this](const EngineStatus& status) {
        m_progress->setText(fill(tr("Reading the chain… %1 of %2"), grouped(status.done), grouped(status.total)));
        m_progress->setVisible(m_engine && status.total > 0);
    };
    // Whatever fails here ends the catching up too, which reports it.
    whenFinished(m_engine->start([](Host& host) { return host.engine().status(); }), this, show, [](const QString&) {});
}

void RestoreDialog::showOutcome(const LedgerProfile& profile, const ChainAudit& found) {
    Stake stake;
    std::int64_t payments = 0;
    for (const Stray& stray : found.strays) {
        payments += std::ssize(stray.payments);
        for (const Payment& payment : stray.payments)
            stake.add(payment);
    }
    hide();
    auto* outcome = new FormDialog(parentWidget(), "restored", tr("The ledger has caught up"), tr("Open the ledger"));
    outcome->addFact(tr("Recorded"), payments == 0 ? tr("Nothing was paid since the backup.")
                                                   : fill("%1, %2", countOfPayments(payments), stake.text()));
    outcome->addFact(tr("Audit"), describeAudit(found.audit), statusOf(found.audit).tone);
    if (!m_kept.isEmpty())
        outcome->addText(fill(tr("What was there is kept as %1. Never pay from that file."), m_kept));
    if (found.audit.unmatched > 0)
        outcome->addText(tr("The Quarantine page lists the payments that match no debt yet."));
    outcome->addText(whatARestoreUndoes(), Tone::Warning);
    connect(outcome, &QDialog::finished, this, &QDialog::accept);
    outcome->ask([this, outcome, profile] {
        outcome->accept();
        Q_EMIT restored(profile);
    });
}

} // namespace landfall
