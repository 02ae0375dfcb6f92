#pragma once

#include "models/LedgerFeed.h"

#include <QElapsedTimer>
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
    void set(Read read, Done done, QueryCost cost = QueryCost::Quick) {
        const auto deliver = [this, done = std::move(done)](std::invoke_result_t<const Read&, const Ledger&> result) {
            rest();
            done(std::move(result));
        };
        start([this, read = std::move(read), deliver, cost] {
            return m_feed.ask(this, read, deliver, reporter(), cost);
        });
    }
    void clear();

    /// Runs it again although nothing was committed.
    void rerun();
    /// While paused, as for a page out of sight, nothing runs. It catches up afterwards.
    void setPaused(bool paused);

Q_SIGNALS:
    void failed(const QString& message);

private:
    void start(std::function<Job()> ask);
    void rest();
    [[nodiscard]] Failed reporter();
    void runIfDue();

    LedgerFeed& m_feed;
    std::function<Job()> m_ask;
    Job m_job;
    QElapsedTimer m_sinceAsked;
    QTimer m_rest;
    bool m_due = false;
    bool m_running = false;
    bool m_paused = false;
};

} // namespace landfall
