#pragma once

#include "models/LedgerFeed.h"

#include <QTimer>

namespace landfall {

/// A query that runs as soon as the ledger is there, and again after its commits. One run is under way at a time, a
/// slow query rests between runs, and the answer to a query that has been replaced is dropped.
class LiveQuery : public QObject {
    Q_OBJECT
public:
    explicit LiveQuery(LedgerFeed& feed, QObject* parent = nullptr);

    /// `read` and `done` are as for LedgerFeed::ask.
    template <class Read, class Done>
    void set(Read read, Done done, LedgerFeed::Lane lane = LedgerFeed::Lane::Quick) {
        start(LedgerFeed::asJob(std::move(read), std::move(done)), lane);
    }
    void clear();

    /// Runs it again although nothing was committed.
    void rerun();
    /// While paused, as for a page out of sight, nothing runs. It catches up afterwards.
    void setPaused(bool paused);

Q_SIGNALS:
    void failed(const QString& message);

private:
    void start(LedgerFeed::Job job, LedgerFeed::Lane lane);
    void runIfDue();

    LedgerFeed& m_feed;
    std::shared_ptr<const LedgerFeed::Job> m_job;
    LedgerFeed::Lane m_lane = LedgerFeed::Lane::Quick;
    QTimer m_rest;
    bool m_due = false;
    bool m_running = false;
    bool m_paused = false;
};

} // namespace landfall
