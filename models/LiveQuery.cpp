#include "models/LiveQuery.h"

#include <QElapsedTimer>

namespace landfall {
namespace {

/// A query that follows a busy ledger takes at most a quarter of one core from the sender.
constexpr int restPerWork = 3;
constexpr qint64 longestRestMs = 5000;

} // namespace

LiveQuery::LiveQuery(LedgerFeed& feed, QObject* parent) : QObject(parent), m_feed(feed) {
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, &LiveQuery::runIfDue);
    connect(&feed, &LedgerFeed::changed, this, &LiveQuery::rerun);
}

void LiveQuery::start(LedgerFeed::Job job, LedgerFeed::Lane lane) {
    m_job = std::make_shared<const LedgerFeed::Job>(std::move(job));
    // A new question does not wait for the answer to an old one in another lane.
    m_running = m_running && lane == m_lane;
    m_lane = lane;
    m_rest.stop();
    rerun();
}

void LiveQuery::clear() {
    m_job.reset();
}

void LiveQuery::rerun() {
    m_due = true;
    runIfDue();
}

void LiveQuery::setPaused(bool paused) {
    m_paused = paused;
    runIfDue();
}

void LiveQuery::runIfDue() {
    if (!m_job || !m_due || m_running || m_paused || m_rest.isActive() || m_feed.state() != LedgerFeed::State::Ready)
        return;
    m_due = false;
    m_running = true;
    const auto finish = [this, job = m_job, lane = m_lane](const std::function<void()>& deliver, qint64 tookMs) {
        m_running = m_running && lane != m_lane;
        if (job != m_job)
            return runIfDue();
        m_rest.start(Duration(std::min(tookMs * restPerWork, longestRestMs)));
        deliver();
    };
    const auto timed = [job = m_job, finish](const Ledger& ledger) -> std::function<void()> {
        QElapsedTimer timer;
        timer.start();
        auto deliver = (*job)(ledger);
        return [finish, deliver = std::move(deliver), tookMs = timer.elapsed()] { finish(deliver, tookMs); };
    };
    const auto onFailure = [this, finish](const QString& message) { finish([&] { Q_EMIT failed(message); }, 0); };
    m_feed.post(this, timed, onFailure, m_lane);
}

} // namespace landfall
