#include "app/cli/ProgressDisplay.h"

#include "app/cli/Terminal.h"

#include <algorithm>

namespace landfall::cli {
namespace {

constexpr Duration barInterval = 200ms;
constexpr Duration plainLineInterval = 5s;

QString progressBar(std::int64_t done, std::int64_t total, int width) {
    const auto filled = std::clamp<std::int64_t>(width * done / total, 0, width);
    return u'[' + QString(filled, u'#').leftJustified(width, u'.') + "] ";
}

} // namespace

ProgressDisplay::ProgressDisplay(Engine& engine, const std::optional<SendScope>& scope) : m_engine(engine) {
    if (scope) {
        m_run = scope->run;
        const Totals totals = engine.ledger().runs.totals(m_run);
        m_openAtStart = m_goal = totals.open();
        m_failedAtStart = totals.count(IntentState::Failed);
        if (scope->first)
            m_goal =
                std::clamp<std::int64_t>(*scope->first - totals.count(IntentState::Paid) - m_failedAtStart, 0, m_goal);
    }
    m_elapsed.start();
    m_timer.callOnTimeout([this] { refresh(); });
    m_timer.start(statusLineWidth() ? barInterval : plainLineInterval);
}

ProgressDisplay::~ProgressDisplay() {
    showStatusLine({});
}

void ProgressDisplay::refresh() noexcept {
    try {
        const auto now = stage();
        if (!now)
            return;
        QStringList parts = now->remarks;
        if (now->total > 0)
            parts.prepend(fill("%1 of %2", grouped(now->done), grouped(now->total)));
        const QString figures = parts.join(", ");
        if (const auto width = statusLineWidth()) {
            const QString bar =
                now->total > 0 ? progressBar(now->done, now->total, std::clamp(*width - 70, 10, 30)) : QString();
            showStatusLine(QString(now->name + u' ' + bar + figures).left(*width));
        } else if (offerNotes()) {
            note(figures.isEmpty() ? now->name : now->name + ": " + figures);
        }
    } catch (const std::exception&) {
        m_timer.stop(); // The sender reports a failing ledger.
    }
}

std::optional<ProgressDisplay::Stage> ProgressDisplay::stage() const {
    const EngineStatus status = m_engine.status();
    Stage now{"Waiting for an endpoint"};
    switch (status.activity) {
    case Activity::Idle: break;
    case Activity::Checking: now = {"Checking", status.done, status.total}; break;
    case Activity::Recovering: now = {"Settling earlier transactions", status.done, status.total}; break;
    case Activity::Sending:
    case Activity::Draining: now = sendingStage(status); break;
    }
    const auto isDown = [](const EndpointStatus& endpoint) { return endpoint.health >= EndpointHealth::Failing; };
    if (!status.endpoints.empty() && std::ranges::all_of(status.endpoints, isDown))
        now.remarks.prepend("no endpoint answers");
    else if (status.throttled)
        now.remarks << "rate limited";
    return status.activity == Activity::Idle && now.remarks.isEmpty() ? std::nullopt : std::optional(now);
}

ProgressDisplay::Stage ProgressDisplay::sendingStage(const EngineStatus& status) const {
    const Totals totals = m_engine.ledger().runs.totals(m_run);
    const bool stopping = status.activity == Activity::Draining;
    Stage now{stopping ? QString("Stopping") : "Paying",
              std::clamp<std::int64_t>(m_openAtStart - totals.open(), 0, m_goal), m_goal};
    const std::int64_t elapsed = std::max<std::int64_t>(m_elapsed.elapsed(), 1);
    if (now.done > 0 && !stopping) {
        const std::int64_t perSecond = now.done * 1000 / elapsed;
        now.remarks << (perSecond > 0 ? grouped(perSecond) + "/s" : grouped(now.done * 60'000 / elapsed) + "/min")
                    << fill("%1 left", Duration(elapsed * (m_goal - now.done) / now.done));
    }
    if (const std::int64_t failed = totals.count(IntentState::Failed) - m_failedAtStart; failed > 0)
        now.remarks << fill("%1 failed", grouped(failed));
    if (const std::int64_t unknown = totals.count(IntentState::Unknown); unknown > 0)
        now.remarks << fill("%1 unknown", grouped(unknown));
    if (const std::int64_t inFlight = totals.count(IntentState::InFlight); inFlight > 0)
        now.remarks << fill("%1 in flight", grouped(inFlight));
    return now;
}

} // namespace landfall::cli
