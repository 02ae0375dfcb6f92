#include "ui/shell/RunActs.h"

#include "engine/solana/Cluster.h"
#include "engine/text/Summary.h"
#include "engine/text/Words.h"
#include "ui/keys/KeyDialogs.h"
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
    OpenRuns open; ///< What else those runs have left, which a retry sends too.

    Affected(const Ledger& ledger, const std::vector<Intent>& intents) : count(std::ssize(intents)) {
        for (const Intent& intent : intents) {
            stake.add(intent.payment);
            runs.insert(intent.run);
        }
        open = OpenRuns::read(ledger, runs);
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
        m_chainAudit.cancel();
        // What it has corrected so far may have uncovered a duplicate.
        audit(Tone::Warning,
              tr("Stopped before every transaction was checked. The audit below is of the ledger alone."));
    });
}

void RunActs::resume(std::optional<RunId> run) {
    m_pages.feed().ask(
        this, [run](const Ledger& ledger) { return OpenRuns::read(ledger, run ? std::set{*run} : std::set<RunId>()); },
        [this](const OpenRuns& open) { confirmResume(open); });
}

void RunActs::confirmResume(const OpenRuns& open) {
    const std::int64_t waiting = open.totals.count(IntentState::Pending);
    auto* dialog = new FormDialog(m_parent, "confirmResume", tr("Resume sending?"),
                                  waiting > 0 ? fill(tr("Send %1"), countOfPayments(waiting)) : tr("Resume"),
                                  FormDialog::Stakes::Serious);
    addCluster(*dialog);
    dialog->addFact(tr("Runs"), open.names());
    if (waiting > 0)
        dialog->addFact(tr("Waiting"), countAndAmountsOf(open.totals, IntentState::Pending));
    addWhyTheyWait(*dialog, open);
    if (open.runs.size() > 1)
        dialog->addText(tr("To send only one run, press Resume beside it on the Overview page."));
    dialog->addText(tr("Whatever was in flight is settled first. Nobody who has been paid is paid again."),
                    Tone::Muted);

    // Settling what is in flight takes no key.
    std::set<Address> payers;
    if (waiting > 0)
        std::ranges::transform(open.runs, std::inserter(payers, payers.end()), &Run::signer);
    KeyDialogs::askWithKeys(*dialog, m_session, payers, [this, dialog, runs = open.runs] {
        for (const Run& run : runs)
            m_session.send(run.id);
        dialog->accept();
    });
}

void RunActs::changeRun(Amendment change, RunId run) {
    const auto read = [change, run](const Ledger& ledger) { return Affected(ledger, previewOf(ledger, change, run)); };
    m_pages.feed().ask(
        this, read, [this, change, run](const Affected& affected) { confirmChange(change, affected, run); },
        [this](const QString& message) { Q_EMIT noted(message); }, QueryCost::Bulk);
}

void RunActs::changeIntents(Amendment change, const std::vector<Intent>& intents) {
    std::vector<ChosenPayment> chosen;
    chosen.reserve(intents.size());
    for (const Intent& intent : intents)
        chosen.push_back({intent.id, intent.version});
    m_pages.feed().ask(
        this, [intents](const Ledger& ledger) { return Affected(ledger, intents); },
        [this, change, chosen](const Affected& affected) { confirmChange(change, affected, chosen); });
}

void RunActs::confirmChange(Amendment change, const Affected& affected, const Selection& selection) {
    const bool retrying = change == Amendment::Retry;
    if (affected.count == 0) {
        Q_EMIT noted(retrying ? tr("There is nothing to retry.") : tr("There is nothing to cancel."));
        return;
    }
    FormDialog* dialog = retrying ? retryDialog(affected) : cancelDialog(affected);
    QLineEdit* reason = dialog->addField("reason", tr("Reason"), tr("Optional. Recorded with your name"));
    std::set<Address> payers;
    for (const Run& run : m_pages.feed().summary().runs) {
        if (retrying && affected.runs.contains(run.id))
            payers.insert(run.signer());
    }
    KeyDialogs::askWithKeys(*dialog, m_session, payers, [=, this, runs = affected.runs] {
        m_session.run(
            dialog,
            [change, selection, act = Act{preferences::operatorName.get(), reason->text().trimmed()}](Host& host) {
                host.engine().amend(change, selection, act);
            },
            [=, this] {
                dialog->accept();
                m_pages.feed().refresh();
                for (const RunId run : retrying ? runs : std::set<RunId>())
                    m_session.send(run);
            },
            dialog->failer());
    });
}

FormDialog* RunActs::retryDialog(const Affected& affected) const {
    const QString count = countOfPayments(affected.count);
    const std::int64_t waiting = affected.open.totals.count(IntentState::Pending);
    const QString verb =
        waiting > 0 ? fill(tr("Send %1"), countOfPayments(affected.count + waiting)) : fill(tr("Retry %1"), count);
    const QString heading =
        waiting > 0 ? fill(tr("Retry %1, and send %2 more?"), count, grouped(waiting)) : fill(tr("Retry %1?"), count);
    auto* dialog = new FormDialog(m_parent, "confirmRetry", heading, verb, FormDialog::Stakes::Serious);
    addCluster(*dialog);
    dialog->addFact(tr("To retry"), affected.stake.text());
    if (waiting > 0) {
        dialog->addFact(tr("Waiting"), countAndAmountsOf(affected.open.totals, IntentState::Pending), Tone::Warning);
        addWhyTheyWait(*dialog, affected.open);
    }
    dialog->addText(tr("None of them was paid. Their run resumes, with any other payments that wait in it."));
    return dialog;
}

FormDialog* RunActs::cancelDialog(const Affected& affected) const {
    const QString count = countOfPayments(affected.count);
    auto* dialog = new FormDialog(m_parent, "confirmCancel", fill(tr("Withdraw %1?"), count),
                                  fill(tr("Withdraw %1"), count), FormDialog::Stakes::Destructive);
    addCluster(*dialog);
    dialog->addFact(tr("Total"), affected.stake.text());
    dialog->addText(tr("They are cancelled, and will not be sent unless you retry them. What is in flight "
                       "cannot be called back."));
    return dialog;
}

/// Each run has a line, since one that somebody meant to wait may stand among those that a fault stopped.
void RunActs::addWhyTheyWait(FormDialog& dialog, const OpenRuns& open) {
    QStringList lines;
    for (const Run& run : open.runs) {
        QStringList reasons;
        if (!run.pauseReason.isEmpty())
            reasons << toText(run.pauseReason).simplified();
        if (run.trialLast)
            reasons << tr("This ends its trial, and sends all the rest.");
        if (!reasons.isEmpty())
            lines << fill("“%1”: %2", printable(run.name), reasons.join(u' '));
    }
    if (!lines.isEmpty())
        dialog.addLongText(lines.join(u'\n'), Tone::Warning);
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
