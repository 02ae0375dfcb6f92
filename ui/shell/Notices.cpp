#include "ui/shell/Notices.h"

#include "engine/text/Summary.h"
#include "engine/text/Words.h"
#include "models/Cell.h"
#include "ui/kit/Layouts.h"
#include "ui/shell/OpenRuns.h"

#include <QEvent>

namespace landfall {

Notices::Notices(LedgerFeed& feed, Session* session, QWidget* parent)
    : QWidget(parent), m_feed(feed), m_session(session), m_standing(new kit::Banner), m_news(new kit::Banner),
      m_staleness(feed) {
    m_standing->setObjectName("standingNotice");
    m_standing->setClosable(false);
    m_news->setObjectName("notice");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(kit::space::small);
    for (kit::Banner* banner : {m_standing, m_news}) {
        layout->addWidget(banner);
        banner->installEventFilter(this);
    }
    connect(&feed, &LedgerFeed::changed, this, &Notices::watchQuarantines);
    connect(&feed, &LedgerFeed::queryFailed, this, [this](const QString& message) { tell(Tone::Danger, message); });
    if (!session)
        return;
    connect(session, &Session::stateChanged, this, &Notices::showStanding);
    connect(session, &Session::stateChanged, this, &Notices::withdrawWarning);
    connect(session, &Session::warned, this, [this](const QString& message) {
        tell(Tone::Warning, message);
        m_newsIsWarning = true;
    });
    connect(session, &Session::failed, this, [this](const QString& message) { tell(Tone::Danger, message); });
    connect(session, &Session::sendFinished, this, &Notices::followResult);
}

bool Notices::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent) {
        const bool any = !m_standing->isHidden() || !m_news->isHidden();
        layout()->setContentsMargins(kit::space::large, any ? kit::space::medium : 0, kit::space::large, 0);
    }
    return false;
}

void Notices::tell(Tone tone, const QString& text, const QString& actionText, std::function<void()> action) {
    m_staleness.clear();
    m_newsIsGood = tone == Tone::Good;
    m_newsIsWarning = false;
    m_warnedInOutage = false;
    m_news->showMessage(tone, text, actionText, std::move(action));
}

void Notices::withdrawOnChange(std::optional<RunId> run, const Totals& totals) {
    const auto withdrawIfStale = [this, totals](const Totals& now) {
        const auto isSame = [&](IntentState state) { return now.count(state) == totals.count(state); };
        if (!std::ranges::all_of(valuesOf<IntentState>(), isSame))
            m_news->dismiss();
    };
    m_staleness.set([run](const Ledger& ledger) { return ledger.runs.totals(run); }, withdrawIfStale);
}

void Notices::withdrawGoodNews() {
    if (m_newsIsGood)
        m_news->dismiss();
}

/// A warning that came while no endpoint answered is over once one does.
void Notices::withdrawWarning() {
    if (!m_newsIsWarning)
        return;
    if (!m_session->state().hasHealthyEndpoint())
        m_warnedInOutage = true;
    else if (m_warnedInOutage)
        m_news->dismiss();
}

void Notices::setQuarantineInView(bool inView) {
    m_quarantineInView = inView;
    showStanding();
}

void Notices::offerResume(const QString& occasion) {
    const auto offer = [this, occasion](const std::pair<OpenRuns, Totals>& found) {
        const auto& [open, ledgerTotals] = found;
        const std::int64_t waiting = open.totals.count(IntentState::Pending);
        if (waiting > 0 && m_session->state().runsBeingSent.empty()) {
            const QString sentence = fill(tr("Waiting to be sent: %1 of %2."), countOfPayments(waiting), open.names());
            tell(Tone::Active, (occasion + u' ' + sentence).trimmed(), tr("Resume…"),
                 [this] { Q_EMIT resumeWanted({}); });
            withdrawOnChange({}, ledgerTotals);
        } else if (!occasion.isEmpty()) {
            tell(Tone::Good, occasion);
        }
    };
    m_feed.ask(
        this, [](const Ledger& ledger) { return std::pair(OpenRuns::read(ledger), ledger.runs.totals()); }, offer);
}

void Notices::watchQuarantines() {
    if (m_feed.state() == LedgerFeed::State::Opening)
        return;
    std::set<Address> held;
    for (const Quarantine& quarantine : m_feed.summary().quarantines) {
        held.insert(quarantine.account);
        if (!m_held || m_held->contains(quarantine.account))
            continue;
        m_news->dismiss();
        Q_EMIT notified(tr("An account is in quarantine"),
                        fill(tr("%1 signs nothing until a person clears it."), shortened(toText(quarantine.account))));
    }
    m_held = std::move(held);
    showStanding();
}

void Notices::showStanding() {
    const bool sending = m_session && m_session->state().sending;
    if (sending && !m_wasSending)
        m_news->dismiss();
    m_wasSending = sending;
    const auto& quarantines = m_feed.summary().quarantines;
    if (m_feed.state() == LedgerFeed::State::Failed) {
        m_standing->showMessage(Tone::Danger, m_feed.failure());
    } else if (sending && m_session->state().engine.activity == Activity::Recovering &&
               m_session->state().engine.total > 0) {
        const EngineStatus& engine = m_session->state().engine;
        m_standing->showMessage(Tone::Active,
                                fill(tr("Recovering what was in flight when Landfall last stopped: %1 of %2 settled. "
                                        "Nothing new is signed until all are."),
                                     grouped(engine.done), countOfTransactions(engine.total)));
    } else if (const Reason& stop = m_feed.summary().whyStopped; !stop.isEmpty()) {
        m_standing->showMessage(Tone::Danger, toText(stop), tr("Look into it"), [this] { Q_EMIT approvalsWanted(); });
    } else if (!quarantines.empty() && !m_quarantineInView) {
        m_standing->showMessage(Tone::Danger,
                                fill(tr("%1 is in quarantine, and signs nothing until a person clears it."),
                                     shortened(toText(quarantines.front().account))),
                                tr("Look into it"), [this] { Q_EMIT quarantineWanted(); });
    } else if (m_feed.summary().unmatched > 0 && !m_quarantineInView) {
        m_standing->showMessage(
            Tone::Warning,
            fill(tr("Found on the chain, and matched to no debt: %1. Whatever might be the same debt waits."),
                 countOfPayments(m_feed.summary().unmatched)),
            tr("Look into it"), [this] { Q_EMIT quarantineWanted(); });
    } else if (m_session && !m_quarantineInView && !m_session->state().connectionError.isEmpty()) {
        m_standing->showMessage(Tone::Warning, m_session->state().connectionError);
    } else if (m_session && m_session->state().endpointHangs) {
        m_standing->showMessage(
            Tone::Warning, tr("The endpoint is not answering. Landfall keeps trying, and nothing is lost meanwhile."));
    } else {
        m_standing->dismiss();
    }
}

void Notices::followResult(const SendScope& scope, const SendResult& result) {
    m_feed.refresh();
    if (result.audit.duplicates > 0) {
        tell(Tone::Danger, describeAudit(result.audit), tr("Show the audit"), [this] { Q_EMIT auditWanted(); });
    } else if (scope.goal == SendGoal::Recover) {
        const auto offer = [this](const Totals& totals) {
            if (totals.open() == totals.count(IntentState::Pending))
                offerResume(tr("Recovery is complete."));
        };
        m_feed.ask(
            this, [](const Ledger& ledger) { return ledger.runs.totals(); }, offer);
    } else if (scope.run) {
        m_feed.ask(
            this,
            [run = *scope.run](const Ledger& ledger) {
                return std::pair(ledger.runs.get(run), ledger.runs.totals(run));
            },
            [this, result](const std::pair<Run, Totals>& found) { showResult(found.first, result, found.second); });
    }
}

void Notices::showResult(const Run& run, const SendResult& result, const Totals& totals) {
    if (totals.count(IntentState::Unknown) > 0)
        return; // The quarantine's own banner says it.
    const QString paid =
        fill(tr("Paid in “%1”: %2."), printable(run.name), countAndAmountsOf(totals, IntentState::Paid));
    const std::int64_t failed = totals.count(IntentState::Failed);
    const QString obstacles = toTexts(result.obstacles).join(u' ');
    // Failures come before the offer to resume, since a trial is made to show them.
    if (failed > 0) {
        const QStringList sentences{paid, fill(tr("Failed: %1."), countOfPayments(failed)), obstacles};
        tell(Tone::Warning, sentences.join(u' ').trimmed(), tr("Show the failures"),
             [this, id = run.id] { Q_EMIT failuresWanted(id); });
    } else if (totals.open() > 0 && totals.open() == totals.count(IntentState::Held)) {
        tell(Tone::Warning, obstacles, tr("Show the request"), [this] { Q_EMIT approvalsWanted(); });
    } else if (totals.open() > 0) {
        tell(Tone::Warning, paid + u' ' + obstacles, tr("Resume…"), [this, id = run.id] { Q_EMIT resumeWanted(id); });
    } else if (!result.audit.isClean()) {
        tell(Tone::Warning, paid + u' ' + describeAudit(result.audit), tr("Show the audit"),
             [this] { Q_EMIT auditWanted(); });
    } else {
        tell(Tone::Good, paid, tr("Save the report…"), [this, run] { Q_EMIT reportWanted(run.id, run.name); });
    }
    withdrawOnChange(run.id, totals);
    if (!isActiveWindow())
        Q_EMIT notified(tr("Sending has ended"), m_news->text());
}

} // namespace landfall
