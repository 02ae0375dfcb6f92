#include "ui/shell/RunActs.h"

#include "engine/solana/Cluster.h"
#include "engine/text/Summary.h"
#include "engine/text/Words.h"
#include "ui/quarantine/ChainAuditJob.h"
#include "ui/quarantine/QuarantineView.h"
#include "ui/session/Preferences.h"

#include <QLineEdit>

#include <set>

namespace landfall {

struct RunActs::Affected {
    std::int64_t count = 0;
    Stake stake;
    std::set<RunId> runs;

    void add(const Intent& intent) {
        ++count;
        stake.add(intent.payment);
        runs.insert(intent.run);
    }
};

RunActs::RunActs(Session& session, RecordPages& pages, QWidget* parent)
    : QObject(parent), m_session(session), m_pages(pages), m_parent(parent) {
    using Intents = std::vector<Intent>;
    connect(&pages, &RecordHub::pauseRequested, &session, &Session::pause);
    connect(&pages, &RecordHub::resumeRequested, this, &RunActs::resume);
    connect(&pages, &RecordHub::retryRunRequested, this, [this](RunId run) { changeRun(Amendment::Retry, run); });
    connect(&pages, &RecordHub::cancelRunRequested, this, [this](RunId run) { changeRun(Amendment::Cancel, run); });
    connect(&pages, &RecordHub::retryRequested, this,
            [this](const Intents& all) { changeIntents(Amendment::Retry, all); });
    connect(&pages, &RecordHub::cancelRequested, this,
            [this](const Intents& all) { changeIntents(Amendment::Cancel, all); });
    connect(&pages, &RecordHub::auditRequested, this, [this] { audit(Tone::Plain, {}); });
    connect(&pages, &RecordHub::chainAuditRequested, this, [this] {
        m_chainAudit = ChainAuditJob::run(m_parent, m_session,
                                          [this](Tone tone, const QString& text) { m_pages.finishAudit(tone, text); });
    });
    connect(&pages, &RecordHub::chainAuditStopRequested, this, [this] {
        m_session.cancel(m_chainAudit);
        // What it has corrected so far may have uncovered a duplicate.
        audit(Tone::Warning,
              tr("Stopped before every transaction was checked. The audit below is of the ledger alone."));
    });
}

void RunActs::resume(std::optional<RunId> run) {
    m_pages.feed().ask(
        this,
        [run](const Ledger& ledger) {
            return std::pair(ledger.runs.totals(run),
                             run ? std::vector{ledger.runs.get(*run)} : ledger.runs.withPendingIntents());
        },
        [this, run](const std::pair<Totals, std::vector<Run>>& found) {
            confirmResume(run, found.first, found.second);
        });
}

void RunActs::confirmResume(std::optional<RunId> run, const Totals& totals, const std::vector<Run>& runs) {
    const std::int64_t waiting = totals.count(IntentState::Pending);
    auto* dialog = new FormDialog(m_parent, "confirmResume", tr("Resume sending?"),
                                  waiting > 0 ? fill(tr("Send %1"), countOfPayments(waiting)) : tr("Resume"),
                                  FormDialog::Stakes::Serious);
    addCluster(*dialog);
    QStringList names;
    QStringList reasons;
    bool keyMissing = false;
    for (const Run& each : runs) {
        names << printable(each.name);
        if (!each.pauseReason.isEmpty())
            reasons << toText(each.pauseReason);
        keyMissing = keyMissing || !m_session.state().canSign(each.payer);
    }
    if (waiting > 0) {
        dialog->addFact(tr("Runs"), printable(names.join(", "), 400));
        dialog->addFact(tr("Waiting"), countOfPayments(waiting));
    }
    if (const QString amounts = amountsOf(totals, IntentState::Pending); !amounts.isEmpty())
        dialog->addFact(tr("Total"), amounts);
    if (!reasons.isEmpty())
        dialog->addFact(tr("Why it stopped"), reasons.front(), Tone::Warning);
    if (keyMissing)
        dialog->addText(tr("A payer's key is not unlocked, so its payments will wait. Unlock it on the Keys page."),
                        Tone::Warning);
    dialog->addText(tr("Whatever was in flight is settled first. Nobody who has been paid is paid again."),
                    Tone::Muted);
    dialog->ask([this, dialog, run] {
        m_session.send({.run = run, .trigger = AuditTrigger::Console});
        dialog->accept();
    });
}

void RunActs::changeRun(Amendment change, RunId run) {
    const auto read = [change, run](const Ledger& ledger) {
        Affected affected;
        for (const Intent& intent : previewOf(ledger, change, run))
            affected.add(intent);
        return affected;
    };
    m_pages.feed().ask(
        this, read, [this, change, run](const Affected& affected) { confirmChange(change, affected, run); },
        [this](const QString& message) { Q_EMIT noted(message); }, LedgerFeed::Lane::Bulk);
}

void RunActs::changeIntents(Amendment change, const std::vector<Intent>& intents) {
    Affected affected;
    std::vector<ChosenPayment> chosen;
    for (const Intent& intent : intents) {
        affected.add(intent);
        chosen.push_back({intent.id, intent.version});
    }
    confirmChange(change, affected, chosen);
}

void RunActs::confirmChange(Amendment change, const Affected& affected, const Selection& selection) {
    const bool retrying = change == Amendment::Retry;
    if (affected.count == 0) {
        Q_EMIT noted(retrying ? tr("There is nothing to retry.") : tr("There is nothing to cancel."));
        return;
    }
    const QString count = countOfPayments(affected.count);
    auto* dialog = new FormDialog(m_parent, retrying ? QString("confirmRetry") : "confirmCancel",
                                  fill(retrying ? tr("Retry %1?") : tr("Withdraw %1?"), count),
                                  fill(retrying ? tr("Retry %1") : tr("Withdraw %1"), count),
                                  retrying ? FormDialog::Stakes::Serious : FormDialog::Stakes::Destructive);
    addCluster(*dialog);
    dialog->addFact(tr("Total"), affected.stake.text());
    dialog->addText(retrying ? tr("None of them was paid. Their run resumes, with any other payments that wait in it.")
                             : tr("They are cancelled, and will not be sent unless you retry them. What is in flight "
                                  "cannot be called back."));
    QLineEdit* reason = dialog->addField("reason", tr("Reason"), tr("Optional. Recorded with your name"));
    dialog->ask([=, this, runs = affected.runs] {
        m_session.run(
            dialog,
            [change, selection, act = Act{preferences::operatorName.get(), reason->text().trimmed()}](Host& host) {
                host.engine().amend(change, selection, act);
            },
            [=, this] {
                dialog->accept();
                m_pages.feed().refresh();
                for (const RunId run : retrying ? runs : std::set<RunId>())
                    m_session.send({.run = run, .trigger = AuditTrigger::Console});
            },
            dialog->failer());
    });
}

void RunActs::addCluster(FormDialog& dialog) const {
    const Blockhash& genesis = m_pages.feed().summary().identity.genesis;
    dialog.addFact(tr("Cluster"), describeCluster(genesis),
                   clusterOf(genesis) == Cluster::Mainnet ? Tone::Danger : Tone::Plain);
}

void RunActs::audit(Tone tone, const QString& ending) {
    m_session.run(
        this, [](Host& host) { host.engine().audit(); }, [this, tone, ending] { m_pages.finishAudit(tone, ending); },
        [this](const QString& message) { m_pages.finishAudit(Tone::Danger, message); });
}

} // namespace landfall
