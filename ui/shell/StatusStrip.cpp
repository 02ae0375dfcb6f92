#include "ui/shell/StatusStrip.h"

#include "engine/solana/Cluster.h"
#include "engine/text/Words.h"
#include "models/Cell.h"
#include "ui/kit/Labels.h"
#include "ui/kit/Layouts.h"

namespace landfall {
namespace {

constexpr Duration balanceGoesStale = 60s;

Status clusterStatus(const Blockhash& genesis) {
    QString name = describeCluster(genesis);
    name.front() = name.front().toUpper();
    switch (clusterOf(genesis)) {
    case Cluster::Mainnet: return {name.toUpper(), "warning", Tone::Danger};
    case Cluster::Sandbox: return {name, "sandbox", Tone::Active};
    default: return {name, "server", Tone::Muted};
    }
}

} // namespace

StatusStrip::StatusStrip(LedgerFeed& feed, Session* session, QWidget* parent)
    : QFrame(parent), m_feed(feed), m_session(session), m_cluster(new kit::StatusLabel),
      m_payer(kit::button("payer", {}, "wallet", kit::Look::Link)), m_balance(new kit::ElidedLabel),
      m_health(new kit::StatusLabel), m_activity(new kit::StatusLabel),
      m_pause(kit::button("pause", tr("Pause"), "pause")), m_resume(kit::button("resume", tr("Resume…"), "play")) {
    kit::setLook(this, kit::Look::Bar);
    setAccessibleName(tr("Status"));
    m_cluster->setObjectName("cluster");
    m_balance->setObjectName("balance");
    m_health->setObjectName("health");
    m_activity->setObjectName("activity");
    m_pause->setToolTip(tr("Signs nothing more for the runs that you started, and lets what is in flight settle"));
    QHBoxLayout* layout =
        kit::row({m_cluster, m_payer, m_balance, m_health, m_activity, m_pause, m_resume}, kit::space::medium);
    layout->setStretch(2, 1);
    layout->setContentsMargins(kit::space::medium, 0, kit::space::large, 0);
    setLayout(layout);
    setFixedHeight(fontMetrics().height() + kit::space::large + kit::space::medium);
    for (QWidget* part : QList<QWidget*>{m_payer, m_health, m_pause, m_resume})
        part->setVisible(session != nullptr);

    connect(m_payer, &QPushButton::clicked, this, &StatusStrip::keyWanted);
    connect(m_pause, &QPushButton::clicked, this, &StatusStrip::pauseWanted);
    connect(m_resume, &QPushButton::clicked, this, &StatusStrip::resumeWanted);
    connect(&feed, &LedgerFeed::changed, this, &StatusStrip::refresh);
    if (session)
        connect(session, &Session::stateChanged, this, &StatusStrip::refresh);
    refresh();
}

void StatusStrip::refresh() {
    showCluster();
    if (!m_session) {
        m_balance->setText(tr("No key, no network, and nothing in the file changes."));
        m_activity->setStatus({tr("Read-only"), "eye", Tone::Muted});
        return;
    }
    const SessionState& state = m_session->state();
    showPayer(state);
    showHealth(state);
    m_activity->setStatus(activityOf(state));
    const bool sendsRuns = !state.runsBeingSent.empty();
    m_pause->setVisible(sendsRuns);
    m_pause->setEnabled(!state.pausing);
    const Totals& totals = m_feed.summary().totals;
    const bool isPaused =
        std::ranges::any_of(m_feed.summary().runs, [](const Run& run) { return !run.pauseReason.isEmpty(); });
    const bool nobodySends = !state.sending && !state.hasOtherSender;
    m_resume->setVisible(!sendsRuns && (nobodySends || isPaused) &&
                         totals.count(IntentState::Pending) + totals.count(IntentState::InFlight) > 0);
}

void StatusStrip::showCluster() {
    auto genesis = m_session ? m_session->state().genesis : std::nullopt;
    if (m_feed.state() == LedgerFeed::State::Ready)
        genesis = m_feed.summary().identity.genesis;
    const Status status =
        genesis ? clusterStatus(*genesis) : Status{tr("Cluster not known yet"), "server", Tone::Muted};
    if (status == m_cluster->status())
        return;
    m_cluster->setStatus(status);
    kit::setTone(this, status.tone == Tone::Danger ? Tone::Danger : Tone::Plain);
}

void StatusStrip::showPayer(const SessionState& state) {
    const QString address = state.payer ? toText(*state.payer) : QString();
    m_payer->setText(state.payer ? shortened(address) : tr("Choose a wallet"));
    m_payer->setToolTip(
        state.payer ? kit::plainToolTip(fill(tr("Pays from %1\n%2"), state.nameOf(*state.payer), address)) : QString());

    QString text = holdingsText(state.holdings);
    if (!text.isEmpty() && state.holdingsAt && SystemClock().calendarTime() - *state.holdingsAt > balanceGoesStale)
        text = fill(tr("As of %1: %2"), *state.holdingsAt, text);
    m_balance->setText(text);
}

void StatusStrip::showHealth(const SessionState& state) {
    const auto& endpoints = state.engine.endpoints;
    QStringList lines;
    for (const EndpointStatus& endpoint : endpoints)
        lines << endpoint.label + ": " + statusOf(endpoint.health).word +
                     (endpoint.lastError.isEmpty() ? "" : " (" + toText(endpoint.lastError) + ")");
    if (!state.connectionError.isEmpty())
        lines << state.connectionError;
    m_health->setToolTip(kit::plainToolTip(lines.join(u'\n')));
    if (endpoints.empty()) {
        m_health->setStatus({tr("Not connected"), "server", Tone::Muted});
        return;
    }
    // The best one speaks for all, as it is the one that is used.
    const auto rank = [](const EndpointStatus& endpoint) {
        return endpoint.health == EndpointHealth::Untried ? 2 * static_cast<int>(EndpointHealth::Throttled) + 1
                                                          : 2 * static_cast<int>(endpoint.health);
    };
    Status status = statusOf(std::ranges::min(endpoints, {}, rank).health);
    status.word = fill(tr("Endpoint: %1"), status.word.toLower());
    m_health->setStatus(status);
}

Status StatusStrip::activityOf(const SessionState& state) const {
    const LedgerSummary& ledger = m_feed.summary();
    if (state.engine.activity == Activity::Recovering)
        return {tr("Recovering"), "retry", Tone::Active};
    if (state.pausing)
        return {tr("Pausing"), "pause", Tone::Warning};
    if (!state.runsBeingSent.empty() || (state.sending && state.engine.inFlight > 0))
        return state.engine.throttled ? Status{tr("Sending, rate-limited"), "clock", Tone::Warning}
                                      : Status{tr("Sending"), "play", Tone::Active};
    if (state.sending)
        return {tr("Running"), "play", Tone::Active};
    if (!ledger.quarantines.empty())
        return {tr("Quarantined"), "quarantine", Tone::Danger};
    if (state.hasOtherSender)
        return {tr("Another Landfall is running"), "server", Tone::Active};
    if (ledger.totals.count(IntentState::InFlight) > 0)
        return {tr("In flight, not from here"), "clock", Tone::Warning};
    if (ledger.totals.count(IntentState::Pending) > 0)
        return {tr("Paused"), "pause", Tone::Warning};
    if (ledger.approvalsWaiting > 0)
        return statusOf(IntentState::Held);
    return {tr("Idle"), "check", Tone::Muted};
}

} // namespace landfall
