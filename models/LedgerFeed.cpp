#include "models/LedgerFeed.h"

#include <QFileInfo>
#include <QTimer>

namespace landfall {
namespace {

constexpr Duration lookInterval = 250ms;
/// Opening a damaged ledger checks it again, which is slow.
constexpr Duration lookIntervalAfterFailure = 3s;

} // namespace

LedgerFeed::LedgerFeed(const QString& path, Access access, QObject* parent)
    : QObject(parent), m_path(path), m_access(access), m_readers{{{path, access}, {path, access}, {path, access}}} {
    require(access != Access::Write, "the feed only reads");
    auto* ticks = new QTimer(this);
    connect(ticks, &QTimer::timeout, this, &LedgerFeed::look);
    connect(this, &LedgerFeed::changed, ticks, [this, ticks] {
        const Duration interval = m_state == State::Failed ? lookIntervalAfterFailure : lookInterval;
        if (ticks->intervalAsDuration() != interval)
            ticks->start(interval);
    });
    ticks->start(lookInterval);
    look();
}

void LedgerFeed::refresh() {
    m_lookAgain = m_looking;
    look();
}

void LedgerFeed::look() {
    if (m_looking)
        return;
    m_looking = true;
    const auto looked = [this](std::optional<LedgerSummary> summary) {
        endLook();
        if (summary) {
            m_summary = std::move(*summary);
            setState(State::Ready);
        } else if (m_state == State::Opening || m_state == State::Failed) {
            setState(State::Absent);
        }
    };
    const auto failed = [this](const QString& failure) {
        endLook();
        if (m_state != State::Failed || failure != m_failure)
            setState(State::Failed, failure);
    };
    whenFinished(readerFor(QueryCost::Quick).lookForChange(), this, looked, failed);
}

void LedgerFeed::endLook() {
    m_looking = false;
    if (m_lookAgain) {
        m_lookAgain = false;
        look();
    }
}

void LedgerFeed::setState(State state, const QString& failure) {
    m_state = state;
    m_failure = failure;
    Q_EMIT changed();
}

LedgerReader& LedgerFeed::readerFor(QueryCost cost) {
    return m_readers.at(static_cast<std::size_t>(cost));
}

Failed LedgerFeed::reporter() {
    return [feed = QPointer(this)](const QString& message) {
        if (feed)
            Q_EMIT feed->queryFailed(message);
    };
}

} // namespace landfall
