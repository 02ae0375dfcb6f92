#pragma once

#include "models/LedgerReader.h"

#include <QObject>
#include <QPointer>

#include <array>
#include <functional>

namespace landfall {

/// How long a query may take. Each kind has a thread of its own, so a slow query never holds up a quick one.
enum class QueryCost {
    Quick, ///< Indexed look-ups.
    Lists, ///< Sorting and filtering whole tables.
    Bulk,  ///< Audits, exports and reports.
};

/// The interface thread's view of a ledger. It reads on threads and connections of its own, and notices commits from
/// any process. The ledger need not exist yet.
class LedgerFeed : public QObject {
    Q_OBJECT
public:
    enum class State { Opening, Absent, Ready, Failed };

    /// `access` is Read, or View to change no byte.
    LedgerFeed(const QString& path, Access access, QObject* parent = nullptr);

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
    /// is gone. `read` must capture values only. Without `failed`, an error is emitted as `queryFailed`.
    template <class Read, class Done>
    Job ask(QObject* context, Read read, Done done, Failed failed = {}, QueryCost cost = QueryCost::Quick) {
        return whenFinished(readerFor(cost).start(std::move(read)), context, std::move(done),
                            failed ? std::move(failed) : reporter());
    }

Q_SIGNALS:
    /// The state changed or somebody committed, and `summary()` is up to date. At most a few times a second.
    void changed();
    void queryFailed(const QString& message);

private:
    [[nodiscard]] LedgerReader& readerFor(QueryCost cost);
    [[nodiscard]] Failed reporter();
    void look();
    void endLook();
    void setState(State state, const QString& failure = {});

    QString m_path;
    Access m_access;
    State m_state = State::Opening;
    QString m_failure;
    LedgerSummary m_summary;
    bool m_looking = false;
    bool m_lookAgain = false;
    std::array<LedgerReader, 3> m_readers;
};

} // namespace landfall
