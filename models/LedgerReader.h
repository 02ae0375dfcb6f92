#pragma once

#include "engine/service/Queries.h"

#include <QDateTime>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace landfall {

/// A thread with its own connection to a ledger, which it opens when first asked for it.
class LedgerReader {
public:
    LedgerReader(QString path, Access access);
    Q_DISABLE_COPY_MOVE(LedgerReader)
    /// Interrupts the query under way and drops the rest.
    ~LedgerReader();

    /// Runs on the thread, in order. It must not throw.
    void enqueue(std::function<void()> work);

    // For the work only:
    [[nodiscard]] const Ledger& ledger();
    /// Whether anybody has committed since the last call. True the first time.
    [[nodiscard]] bool takeChange();
    void close();

private:
    /// A viewer takes no locks on a ledger without a log, so it must open it again if a sender has come since.
    struct FileStamp {
        bool hasLog = false;
        QDateTime modified;
        bool operator==(const FileStamp&) const = default;
    };
    [[nodiscard]] FileStamp stamp() const;
    void serve();

    const QString m_path;
    const Access m_access;
    FileStamp m_stamp;
    std::optional<std::int64_t> m_seenCounter;

    std::mutex m_mutex; ///< Guards the queue, the flag, and replacing the ledger.
    std::condition_variable m_wake;
    std::deque<std::function<void()>> m_queue;
    bool m_stopping = false;
    std::unique_ptr<const Ledger> m_ledger;
    std::thread m_thread;
};

} // namespace landfall
