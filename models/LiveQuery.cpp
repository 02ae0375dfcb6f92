#include "models/LiveQuery.h"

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

void LiveQuery::start(std::function<Job()> ask) {
    clear();
    m_ask = std::move(ask);
    rerun();
}

void LiveQuery::clear() {
    m_ask = {};
    m_job.cancel();
    m_running = false;
    m_rest.stop();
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
    if (!m_ask || !m_due || m_running || m_paused || m_rest.isActive() || m_feed.state() != LedgerFeed::State::Ready)
        return;
    m_due = false;
    m_running = true;
    m_sinceAsked.start();
    m_job = m_ask();
}

void LiveQuery::rest() {
    m_running = false;
    m_rest.start(Duration(std::min(m_sinceAsked.elapsed() * restPerWork, longestRestMs)));
}

Failed LiveQuery::reporter() {
    return [this](const QString& message) {
        rest();
        Q_EMIT failed(message);
    };
}

} // namespace landfall
