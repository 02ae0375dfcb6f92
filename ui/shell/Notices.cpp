#include "ui/shell/Notices.h"

#include "engine/text/Summary.h"
#include "engine/text/Words.h"
#include "models/Cell.h"
#include "ui/kit/Layouts.h"

#include <QEvent>

namespace landfall {

Notices::Notices(LedgerFeed& feed, Session* session, QWidget* parent)
    : QWidget(parent), m_feed(feed), m_session(session), m_standing(new kit::Banner), m_news(new kit::Banner) {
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
    connect(&feed, &LedgerFeed::changed, this, &Notices::withdrawOffer);
    connect(&feed, &LedgerFeed::queryFailed, this, [this](const QString& message) { tell(Tone::Danger, message); });
    if (!session)
        return;
    connect(session, &Session::stateChanged, this, &Notices::showStanding);
    connect(session, &Session::stateChanged, this, &Notices::withdrawWarning);
    connect(session, &Session::warned, this,
            [this](const QString& message) { tell(Tone::Warning, m_warning = message); });
    connect(session, &Session::failed, this, [this](const QString& message) { tell(Tone::Danger, message); });
    connect(session, &Session::sendFinished, this, [this](const SendScope& scope, const SendResult& result) {
        m_feed.refresh();
        m_feed.ask(
            this, [run = scope.run](const Ledger& ledger) { return ledger.runs.totals(run); },
            [this, scope, result](const Totals& totals) { showResult(scope, result, totals); });
    });
}

bool Notices::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent) {
        const bool any = !m_standing->isHidden() || !m_news->isHidden();
        layout()->setContentsMargins(kit::space::large, any ? kit::space::medium : 0, kit::space::large, 0);
    }
    return false;
}

void Notices::tell(Tone tone, const QString& text, const QString& actionText, std::function<void()> action) {
    m_news->showMessage(tone, text, actionText, std::move(action));
}

void Notices::tellWithResume(Tone tone, const QString& text, std::optional<RunId> run) {
    tell(tone, text, tr("Resume…"), [this, run] { Q_EMIT resumeWanted(run); });
    m_offer = text;
}

/// Once somebody has cancelled or sent the rest, there is nothing to resume.
void Notices::withdrawOffer() {
    const bool open = m_feed.summary().totals.open() > 0;
    if (std::exchange(m_wasOpen, open) && !open && m_news->text() == m_offer)
        m_news->dismiss();
}

/// A warning that quotes an endpoint's error is over once that endpoint answers again.
void Notices::withdrawWarning() {
    const auto hasRecovered = [this](const EndpointStatus& endpoint) {
        return endpoint.health == EndpointHealth::Healthy && !endpoint.lastError.isEmpty() &&
               m_warning.contains(toText(endpoint.lastError));
    };
    if (m_news->text() == m_warning && std::ranges::any_of(m_session->state().engine.endpoints, hasRecovered))
        m_news->dismiss();
}

void Notices::setQuarantineInView(bool inView) {
    m_quarantineInView = inView;
    showStanding();
}

void Notices::offerResume(const QString& occasion) {
    m_feed.ask(
        this, [](const Ledger& ledger) { return ledger.runs.totals().count(IntentState::Pending); },
        [this, occasion](std::int64_t waiting) {
            if (waiting > 0 && !m_session->state().sending)
                tellWithResume(
                    Tone::Active,
                    (occasion + u' ' + fill(tr("Waiting to be sent: %1."), countOfPayments(waiting))).trimmed(), {});
            else if (!occasion.isEmpty())
                tell(Tone::Good, occasion);
        });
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
    if (!std::exchange(m_wasSending, sending) && sending)
        m_news->dismiss();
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
    } else if (!quarantines.empty() && !m_quarantineInView) {
        m_standing->showMessage(Tone::Danger,
                                fill(tr("%1 is in quarantine, and signs nothing until a person clears it."),
                                     shortened(toText(quarantines.front().account))),
                                tr("Look into it"), [this] { Q_EMIT quarantineWanted(); });
    } else {
        m_standing->dismiss();
    }
}

void Notices::showResult(const SendScope& scope, const SendResult& result, const Totals& totals) {
    const QString audit = describeAudit(result.audit);
    const std::int64_t failed = totals.count(IntentState::Failed);
    const QString amounts = amountsOf(totals, IntentState::Paid);
    const QString count = countOfPayments(totals.count(IntentState::Paid));
    const QString paid = fill(tr("Paid: %1."), amounts.isEmpty() ? count : count + ", " + amounts);
    if (result.audit.duplicates > 0)
        tell(Tone::Danger, audit, tr("Show the audit"), [this] { Q_EMIT auditWanted(); });
    else if (totals.count(IntentState::Unknown) > 0)
        return; // The quarantine's own banner says it.
    else if (scope.first == 0 && totals.count(IntentState::InFlight) == 0)
        return offerResume(tr("Recovery is complete."));
    else if (totals.open() > 0 && !result.obstacles.empty())
        tellWithResume(Tone::Warning, paid + u' ' + toTexts(result.obstacles).join(u' '), scope.run);
    else if (failed > 0)
        tell(Tone::Warning, QStringList{paid, fill(tr("Failed: %1."), countOfPayments(failed)), audit}.join(u' '),
             scope.run ? tr("Show the failures") : QString(), [this, scope] { Q_EMIT failuresWanted(*scope.run); });
    else
        tell(Tone::Good, paid + u' ' + audit);
    if (!isActiveWindow())
        Q_EMIT notified(tr("Sending has ended"), m_news->text());
}

} // namespace landfall
