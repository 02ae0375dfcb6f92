#include "ui/records/RunCard.h"

#include "engine/domain/Amendments.h"
#include "engine/text/Summary.h"
#include "engine/text/Words.h"
#include "models/Cell.h"
#include "ui/kit/Icons.h"

#include <QLocale>

namespace landfall {
namespace {

Status standingStatus(const RunProgress& progress, bool sending) {
    const Totals& totals = progress.totals;
    const QString word = standingOf(progress.run, totals);
    const auto like = [&](IntentState state) { return Status{word, statusOf(state).icon, statusOf(state).tone}; };
    if (totals.count(IntentState::Unknown) > 0)
        return like(IntentState::Unknown);
    if (sending)
        return {RunCard::tr("Sending"), "pay", Tone::Active};
    if (totals.open() > 0)
        return {word, "pause", progress.run.pauseReason.isEmpty() ? Tone::Muted : Tone::Warning};
    if (totals.count(IntentState::Failed) > 0)
        return like(IntentState::Failed);
    return like(totals.count(IntentState::Paid) > 0 ? IntentState::Paid : IntentState::Cancelled);
}

QString paceOf(const RunProgress& progress, bool sending) {
    if (!sending)
        return progress.lastSettledAt ? timeWithAge(*progress.lastSettledAt) : QString();
    const auto left = progress.timeLeft();
    if (!left)
        return RunCard::tr("Waiting for finality");
    return fill(RunCard::tr("%1 a second, about %2 left"),
                QLocale().toString(progress.paidPerSecond, 'f', progress.paidPerSecond < 10 ? 1 : 0), toText(*left));
}

QString moneyOf(const Totals& totals) {
    const QString all = amountsOf(totals);
    const QString paid = amountsOf(totals, IntentState::Paid);
    QStringList parts;
    if (!all.isEmpty())
        parts << (paid == all      ? fill(RunCard::tr("Paid %1"), all)
                  : paid.isEmpty() ? fill(RunCard::tr("Nothing paid of %1"), all)
                                   : fill(RunCard::tr("Paid %1 of %2"), paid, all));
    parts << fill(RunCard::tr("Fees %1"), moneyText({}, totals.fees));
    if (totals.rent != Total())
        parts << fill(RunCard::tr("Rent %1"), moneyText({}, totals.rent));
    if (totals.failedFees != Total())
        parts << fill(RunCard::tr("Fees of failed transactions %1"), moneyText({}, totals.failedFees));
    return parts.join(QStringLiteral("  ·  "));
}

} // namespace

RunCard::RunCard(RecordHub& hub, RunId run, QWidget* parent)
    : Card({}, parent), m_hub(hub), m_name(new kit::ElidedLabel), m_status(new kit::StatusLabel),
      m_pace(new kit::ElidedLabel), m_pause(kit::button("pauseRun", tr("Pause"), "pause")),
      m_resume(kit::button("resume", tr("Resume"), "play", kit::Look::Primary)),
      m_retry(kit::button("retryFailed", tr("Retry failed…"), "retry")),
      m_cancel(kit::button("cancelRest", tr("Cancel the rest…"), "cancel")),
      m_exportFailed(kit::button("exportFailed", tr("Export the failed rows…"), "export", kit::Look::Link)),
      m_report(kit::button("runReport", tr("Save the report…"), "export", kit::Look::Link)), m_bar(new kit::SplitBar),
      m_money(kit::paragraph({}, Tone::Muted)), m_pauseReason(kit::paragraph({}, Tone::Warning)) {
    kit::setLook(m_name, kit::Look::Heading);
    kit::setTone(m_pace, Tone::Muted);
    m_name->setMinimumHeight(m_retry->sizeHint().height()); // Buttons come and go without moving anything.
    m_pause->setToolTip(tr("Sign nothing more for this run, and settle what is in flight"));
    m_pace->setObjectName("pace");
    m_money->setObjectName("money");
    body()->addLayout(kit::row({m_name, m_status, m_pace, nullptr, m_retry, m_cancel, m_pause, m_resume}));
    body()->addWidget(m_bar);
    QHBoxLayout* counts = kit::row({});
    using enum IntentState;
    for (const IntentState state : {Paid, Failed, Unknown, Cancelled, InFlight, Pending, Held}) {
        QPushButton* count = kit::button(toText(nameOf(state)), {}, {}, kit::Look::Link);
        count->setIcon(kit::icon(statusOf(state)));
        count->setToolTip(tr("Show these payments"));
        kit::setTone(count, Tone::Plain);
        connect(count, &QPushButton::clicked, this, [this, run, state] { Q_EMIT m_hub.intentsWanted(run, state); });
        counts->addWidget(count);
        m_counts.emplace_back(state, count);
    }
    counts->addStretch();
    counts->addWidget(m_exportFailed);
    counts->addWidget(m_report);
    m_exportFailed->setToolTip(tr("A payout file that you can correct and pay"));
    body()->addLayout(counts);
    body()->addWidget(m_money);
    body()->addWidget(m_pauseReason);

    connect(m_pause, &QPushButton::clicked, this, [this, run] { Q_EMIT m_hub.pauseRequested(run); });
    connect(m_resume, &QPushButton::clicked, this, [this, run] { Q_EMIT m_hub.resumeRequested(run); });
    connect(m_retry, &QPushButton::clicked, this, [this, run] { Q_EMIT m_hub.retryRunRequested(run); });
    connect(m_exportFailed, &QPushButton::clicked, this, [this] { Q_EMIT failedRowsWanted(m_name->text()); });
    connect(m_report, &QPushButton::clicked, this, [this, run] { Q_EMIT m_hub.reportWanted(run, m_name->text()); });
    connect(m_cancel, &QPushButton::clicked, this, [this, run] { Q_EMIT m_hub.cancelRunRequested(run); });
}

void RunCard::present(const RunProgress& progress) {
    const Totals& totals = progress.totals;
    const bool paused = !progress.run.pauseReason.isEmpty();
    const bool engineWorks = m_hub.engineStatus().activity != Activity::Idle;
    const bool inFlight = totals.count(IntentState::InFlight) > 0;
    const bool settling = progress.timeLeft().has_value();
    // Another process may be sending, or may have died with payments in flight: only outcomes tell them apart.
    const bool sending = !paused && (engineWorks ? inFlight || settling : inFlight && settling);
    const bool mayAct = !m_hub.feed().isViewer();
    const bool pending = totals.count(IntentState::Pending) > 0;
    const bool failed = totals.count(IntentState::Failed) > 0;

    m_name->setText(printable(progress.run.name));
    setAccessibleName(m_name->text());
    m_status->setStatus(standingStatus(progress, sending));
    m_pace->setText(paceOf(progress, sending));
    m_pause->setVisible(mayAct && sending);
    m_pause->setEnabled(m_hub.engineStatus().activity != Activity::Draining);
    m_resume->setVisible(mayAct && (pending || inFlight) && !(sending && engineWorks));
    m_retry->setText(failed ? tr("Retry failed…") : tr("Retry cancelled…"));
    m_retry->setVisible(mayAct && allowsRetry(progress.run.kind) &&
                        (failed || totals.count(IntentState::Cancelled) > 0));
    m_exportFailed->setVisible(failed && progress.run.kind == RunKind::File);
    m_report->setVisible(totals.open() == 0);
    const bool unsent = pending || totals.count(IntentState::Held) > 0;
    m_cancel->setText(unsent ? tr("Cancel the rest…") : tr("Cancel failed…"));
    m_cancel->setVisible(mayAct && (unsent || (failed && allowsRetry(progress.run.kind))));
    m_bar->setTotals(totals);
    for (const auto& [state, button] : m_counts) {
        button->setText(statusOf(state).word + u' ' + grouped(totals.count(state)));
        button->setVisible(totals.count(state) > 0);
    }
    m_money->setText(moneyOf(totals));
    m_pauseReason->setText(toText(progress.run.pauseReason));
    m_pauseReason->setVisible(paused && totals.open() > 0);
}

} // namespace landfall
