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

QString ProgressDisplay::Stage::text(std::optional<int> width) const {
    QStringList parts = remarks;
    if (total > 0)
        parts.prepend(fill("%1 of %2", grouped(done), grouped(total)));
    if (!width)
        return parts.isEmpty() ? name : name + ": " + parts.join(", ");
    const QString start = name + u' ' + (total > 0 ? progressBar(done, total, std::clamp(*width - 80, 10, 30)) : "");
    while (!parts.isEmpty() && start.size() + parts.join(", ").size() > *width)
        parts.removeLast();
    return QString(start + parts.join(", ")).left(*width);
}

ProgressDisplay::ProgressDisplay(Engine& engine, const SendJob* job) : m_engine(engine) {
    if (job) {
        m_run = job->scope.run;
        const RunStore& runs = engine.ledger().runs;
        const Totals totals = runs.totals(m_run);
        m_openAtStart = m_goal = totals.open();
        m_failedAtStart = totals.count(IntentState::Failed);
        for (const Run& run : job->runs) {
            const Totals ofRun = runs.totals(run.id);
            m_doneBefore += ofRun.count(IntentState::Paid) + ofRun.count(IntentState::Failed);
        }
        if (job->scope.first)
            m_goal = std::clamp<std::int64_t>(*job->scope.first - m_doneBefore, 0, m_goal);
    }
    m_elapsed.start();
    m_timer.callOnTimeout([this] { refresh(); });
    m_timer.start(barInterval);
}

ProgressDisplay::~ProgressDisplay() {
    showStatusLine({});
}

void ProgressDisplay::refresh() noexcept {
    try {
        const auto now = stage();
        if (!now)
            return;
        const Duration elapsed(m_elapsed.elapsed());
        if (const auto width = statusLineWidth()) {
            showStatusLine(now->text(width));
        } else if (elapsed - m_lastPlainLine >= plainLineInterval && offerNotes()) {
            m_lastPlainLine = elapsed;
            note(now->text(std::nullopt));
        }
    } catch (const std::exception&) {
        m_timer.stop(); // The sender reports a failing ledger.
    }
}

std::optional<ProgressDisplay::Stage> ProgressDisplay::stage() {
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

ProgressDisplay::Stage ProgressDisplay::sendingStage(const EngineStatus& status) {
    const Totals totals = m_engine.ledger().runs.totals(m_run);
    const bool stopping = status.activity == Activity::Draining;
    const auto done = std::clamp<std::int64_t>(m_openAtStart - totals.open(), 0, m_goal);
    Stage now{stopping ? QString("Stopping") : "Paying", m_doneBefore + done, m_doneBefore + m_goal};
    if (const std::int64_t failed = totals.count(IntentState::Failed) - m_failedAtStart; failed > 0)
        now.remarks << fill("%1 failed", grouped(failed));
    if (const std::int64_t unknown = totals.count(IntentState::Unknown); unknown > 0)
        now.remarks << fill("%1 unknown", grouped(unknown));
    if (!stopping)
        now.remarks << pace(done);
    if (const std::int64_t inFlight = totals.count(IntentState::InFlight); inFlight > 0)
        now.remarks << fill("%1 in flight", grouped(inFlight));
    return now;
}

// Measured from the first result on. Recovery and the first wait for finality say nothing of the pace.
QStringList ProgressDisplay::pace(std::int64_t done) {
    const Duration now(m_elapsed.elapsed());
    m_recovered = m_recovered.value_or(done);
    if (!m_firstResult && done > *m_recovered)
        m_firstResult = {now, done};
    if (!m_firstResult || done <= m_firstResult->done || now - m_firstResult->at < 1s)
        return {};
    const Duration time = now - m_firstResult->at;
    const std::int64_t count = done - m_firstResult->done;
    const std::int64_t perSecond = count * 1s / time;
    return {perSecond > 0 ? grouped(perSecond) + "/s" : grouped(count * 1min / time) + "/min",
            fill("%1 left", toText(std::max<Duration>(time * (m_goal - done) / count, 1s)))};
}

} // namespace landfall::cli
