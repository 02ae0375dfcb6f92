#pragma once

#include "engine/service/Queries.h"
#include "models/Futures.h"

#include <QDateTime>

#include <mutex>

namespace landfall {

/// What every page wants to know, read at one moment.
struct LedgerSummary {
    LedgerIdentity identity;
    std::vector<Run> runs; ///< Oldest first.
    Totals totals;
    std::vector<Quarantine> quarantines; ///< The open ones.
    std::int64_t unmatched = 0;          ///< Recovered payments that wait for their debt, or for a person.
    std::int64_t approvalsWaiting = 0;
    Reason whyStopped; ///< Empty unless all signing is stopped.
};

/// A thread with its own connection to a ledger, which it opens when first asked for it.
class LedgerReader {
public:
    LedgerReader(QString path, Access access);
    Q_DISABLE_COPY_MOVE(LedgerReader)
    /// Interrupts the query under way and cancels the rest.
    ~LedgerReader();

    /// Runs `read(const Ledger&)` inside one snapshot, after whatever was asked before.
    template <class Read>
    auto start(Read read) {
        return startOn(m_thread, [this, read = std::move(read)] {
            const Ledger& opened = ledger();
            const auto snapshot = opened.snapshot();
            return read(opened);
        });
    }

    /// Gives nothing if there is no ledger yet, or if nobody has committed since the last call.
    QFuture<std::optional<LedgerSummary>> lookForChange();

private:
    /// A viewer takes no locks on a ledger without a log, so it must open it again if a sender has come since.
    struct FileStamp {
        bool hasLog = false;
        QDateTime modified;
        bool operator==(const FileStamp&) const = default;
    };

    // These run on the reader's thread.
    [[nodiscard]] FileStamp stamp() const;
    [[nodiscard]] const Ledger& ledger();
    [[nodiscard]] std::optional<LedgerSummary> summaryIfChanged();
    void close();

    const QString m_path;
    const Access m_access;
    FileStamp m_stamp;
    std::optional<std::int64_t> m_seenCounter;
    std::mutex m_mutex; ///< Guards replacing the ledger, which the destructor interrupts.
    std::unique_ptr<const Ledger> m_ledger;
    QThreadPool m_thread;
};

} // namespace landfall
