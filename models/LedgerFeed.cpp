#include "models/LedgerFeed.h"

#include "engine/text/Wording.h"
#include "models/LedgerReader.h"

#include <QFileInfo>
#include <QTimer>

namespace landfall {
namespace {

constexpr Duration lookInterval = 250ms;
/// Opening a damaged ledger checks it again, which is slow.
constexpr Duration lookIntervalAfterFailure = 3s;

LedgerSummary summaryOf(const Ledger& ledger) {
    const auto snapshot = ledger.snapshot();
    return {ledger.identity(), ledger.runs.all(), ledger.runs.totals(), ledger.quarantines.open()};
}

} // namespace

LedgerFeed::LedgerFeed(const QString& path, Access access, QObject* parent)
    : QObject(parent), m_path(path), m_access(access) {
    require(access != Access::Write, "the feed only reads");
    for (auto& reader : m_readers)
        reader = std::make_unique<LedgerReader>(path, access);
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

LedgerFeed::~LedgerFeed() = default;

void LedgerFeed::refresh() {
    m_lookAgain = m_looking;
    look();
}

void LedgerFeed::look() {
    if (std::exchange(m_looking, true))
        return;
    LedgerReader* reader = m_readers.front().get();
    reader->enqueue([this, reader, path = m_path, isOpen = m_state == State::Ready] {
        State state = State::Ready;
        QString failure;
        std::optional<LedgerSummary> summary;
        try {
            if (!isOpen && QFileInfo(path).size() == 0)
                state = State::Absent;
            else if (reader->takeChange())
                summary = summaryOf(reader->ledger());
        } catch (const std::exception& error) {
            reader->close();
            state = State::Failed;
            failure = toText(error);
        }
        const auto report = [this, state, failure, summary = std::move(summary)] {
            m_looking = false;
            if (std::exchange(m_lookAgain, false))
                look();
            if (summary)
                m_summary = *summary;
            if (summary || state != m_state || failure != m_failure)
                setState(state, failure);
        };
        QMetaObject::invokeMethod(this, report, Qt::QueuedConnection);
    });
}

void LedgerFeed::setState(State state, const QString& failure) {
    m_state = state;
    m_failure = failure;
    Q_EMIT changed();
}

void LedgerFeed::post(QObject* context, Job job, OnFailure onFailure, Lane lane) {
    if (!onFailure)
        onFailure = [this](const QString& message) { Q_EMIT queryFailed(message); };
    LedgerReader* reader = m_readers.at(static_cast<std::size_t>(lane)).get();
    reader->enqueue([this, reader, asker = QPointer(context), job = std::move(job), onFailure = std::move(onFailure)] {
        std::function<void()> answer;
        try {
            const Ledger& ledger = reader->ledger();
            const auto snapshot = ledger.snapshot();
            answer = job(ledger);
        } catch (const std::exception& error) {
            answer = [onFailure, message = toText(error)] { onFailure(message); };
        }
        auto deliver = [asker, answer = std::move(answer)] {
            if (asker)
                answer();
        };
        QMetaObject::invokeMethod(this, std::move(deliver), Qt::QueuedConnection);
    });
}

} // namespace landfall
