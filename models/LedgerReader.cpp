#include "models/LedgerReader.h"

#include <QFileInfo>

namespace landfall {

LedgerReader::LedgerReader(QString path, Access access)
    : m_path(std::move(path)), m_access(access), m_thread([this] { serve(); }) {}

LedgerReader::~LedgerReader() {
    {
        const std::scoped_lock lock(m_mutex);
        m_stopping = true;
        if (m_ledger)
            m_ledger->interrupt();
    }
    m_wake.notify_one();
    m_thread.join();
}

void LedgerReader::enqueue(std::function<void()> work) {
    {
        const std::scoped_lock lock(m_mutex);
        m_queue.push_back(std::move(work));
    }
    m_wake.notify_one();
}

void LedgerReader::serve() {
    for (;;) {
        std::unique_lock lock(m_mutex);
        m_wake.wait(lock, [this] { return m_stopping || !m_queue.empty(); });
        if (m_stopping)
            return;
        const auto work = std::move(m_queue.front());
        m_queue.pop_front();
        lock.unlock();
        work();
    }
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

bool LedgerReader::takeChange() {
    const std::int64_t counter = ledger().changeCounter();
    return std::exchange(m_seenCounter, counter) != counter;
}

void LedgerReader::close() {
    m_seenCounter.reset();
    std::unique_ptr<const Ledger> closing; // Outlives the lock, since closing may take a while.
    const std::scoped_lock lock(m_mutex);
    closing = std::move(m_ledger);
}

} // namespace landfall
