#include "models/LedgerReader.h"

#include <QFileInfo>

namespace landfall {

LedgerReader::LedgerReader(QString path, Access access) : m_path(std::move(path)), m_access(access) {
    m_thread.setMaxThreadCount(1);
    m_thread.setExpiryTimeout(-1); // A connection belongs to one thread.
}

LedgerReader::~LedgerReader() {
    m_thread.clear();
    {
        const std::scoped_lock lock(m_mutex);
        if (m_ledger)
            m_ledger->interrupt();
    }
    m_thread.waitForDone();
}

QFuture<std::optional<LedgerSummary>> LedgerReader::lookForChange() {
    return startOn(m_thread, [this] {
        try {
            return summaryIfChanged();
        } catch (...) {
            close(); // The next look starts afresh.
            throw;
        }
    });
}

LedgerReader::FileStamp LedgerReader::stamp() const {
    const QFileInfo file(m_path);
    if (m_access == Access::Read && file.isWritable() && QFileInfo(file.absolutePath()).isWritable())
        return {};
    const bool hasLog = QFileInfo::exists(file.canonicalFilePath() + "-wal");
    return {hasLog, hasLog ? QDateTime() : file.lastModified()};
}

const Ledger& LedgerReader::ledger() {
    const FileStamp now = stamp();
    if (!m_ledger || now != m_stamp) {
        close();
        auto opened = readLedger(m_path, m_access);
        m_stamp = now;
        const std::scoped_lock lock(m_mutex);
        m_ledger = std::move(opened);
    }
    return *m_ledger;
}

std::optional<LedgerSummary> LedgerReader::summaryIfChanged() {
    if (!m_ledger && QFileInfo(m_path).size() == 0)
        return std::nullopt;
    const Ledger& opened = ledger();
    const std::int64_t counter = opened.changeCounter();
    if (counter == m_seenCounter)
        return std::nullopt;
    m_seenCounter = counter;
    const auto snapshot = opened.snapshot();
    return LedgerSummary{opened.identity(),
                         opened.runs.all(),
                         opened.runs.totals(),
                         opened.quarantines.open(),
                         opened.recovered.countUndecided(),
                         opened.approvals.count(ApprovalState::Pending),
                         opened.controls.whyStopped()};
}

void LedgerReader::close() {
    m_seenCounter.reset();
    std::unique_ptr<const Ledger> closing; // Outlives the lock, since closing may take a while.
    const std::scoped_lock lock(m_mutex);
    closing = std::move(m_ledger);
}

} // namespace landfall
