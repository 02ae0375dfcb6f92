#pragma once

#include "engine/service/Queries.h"

#include <QObject>
#include <QPointer>

#include <array>
#include <functional>

namespace landfall {

class LedgerReader;

/// What every page wants to know, read at one moment.
struct LedgerSummary {
    LedgerIdentity identity;
    std::vector<Run> runs; ///< Oldest first.
    Totals totals;
    std::vector<Quarantine> quarantines; ///< The open ones.
};

/// The interface thread's view of a ledger. It reads on threads and connections of its own, and notices commits from
/// any process. The ledger need not exist yet.
class LedgerFeed : public QObject {
    Q_OBJECT
public:
    enum class State { Opening, Absent, Ready, Failed };
    /// Each lane answers in order, and none waits for another.
    enum class Lane {
        Quick, ///< Indexed look-ups.
        Lists, ///< Sorting and filtering whole tables.
        Bulk,  ///< Audits, exports and reports.
    };
    using OnFailure = std::function<void(const QString& message)>;

    /// `access` is Read, or View to change no byte.
    LedgerFeed(const QString& path, Access access, QObject* parent = nullptr);
    ~LedgerFeed() override;

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] bool isViewer() const { return m_access == Access::View; }
    [[nodiscard]] State state() const { return m_state; }
    /// Why the state is Failed.
    [[nodiscard]] const QString& failure() const { return m_failure; }
    /// Empty until the state is Ready.
    [[nodiscard]] const LedgerSummary& summary() const { return m_summary; }

    /// Looks for commits now instead of at the next tick. Call it after an act, so that its effect shows at once.
    void refresh();

    /// Runs `read(const Ledger&)` on a worker, inside one snapshot, then `done(result)` on this thread unless `context`
    /// is gone. `read` must capture values only. Without `onFailure`, an error is emitted as `queryFailed`.
    template <class Read, class Done>
    void ask(QObject* context, Read read, Done done, OnFailure onFailure = {}, Lane lane = Lane::Quick) {
        post(context, asJob(std::move(read), std::move(done)), std::move(onFailure), lane);
    }

    /// Reads on the worker, and gives back what to do with the result on the interface thread.
    using Job = std::function<std::function<void()>(const Ledger&)>;
    void post(QObject* context, Job job, OnFailure onFailure, Lane lane);

    template <class Read, class Done>
    static Job asJob(Read read, Done done) {
        return [read = std::move(read), done = std::move(done)](const Ledger& ledger) -> std::function<void()> {
            return [done, result = read(ledger)]() mutable { done(std::move(result)); };
        };
    }

Q_SIGNALS:
    /// The state changed or somebody committed, and `summary()` is up to date. At most a few times a second.
    void changed();
    void queryFailed(const QString& message);

private:
    void look();
    void setState(State state, const QString& failure = {});

    QString m_path;
    Access m_access;
    State m_state = State::Opening;
    QString m_failure;
    LedgerSummary m_summary;
    bool m_looking = false;
    bool m_lookAgain = false;
    std::array<std::unique_ptr<LedgerReader>, 3> m_readers;
};

} // namespace landfall
