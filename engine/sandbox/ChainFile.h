#pragma once

#include "engine/sandbox/AccountStore.h"
#include "engine/sandbox/Blocks.h"
#include "engine/sandbox/History.h"

#include <memory>

namespace SQLite {
class Database;
}

namespace landfall::practice {

/// How far the chain has come, and when it got there.
struct Head {
    Slot slot;
    Timestamp at;
};

/// One step of the chain's story: a transaction and what it changed, or accounts that were simply put there.
struct Entry {
    std::optional<Record> record;
    AccountChanges changes;
};

/// The chain on disk, as a log that only grows: appending is many times cheaper than updating a million accounts in
/// place, and another process catches up by reading on. Every method throws `Fault` if the disk fails.
class ChainFile {
public:
    /// Starts the file from `fresh` and `head` if it is absent or empty.
    ChainFile(QString path, const Blocks& fresh, const Head& head);
    ~ChainFile();
    Q_DISABLE_COPY_MOVE(ChainFile)

    [[nodiscard]] const Blocks& blocks() const { return m_blocks; }

    /// Locks out other processes, and replays the entries that this one has not seen.
    Head begin(const std::function<void(Entry)>& replay);
    /// Gives the entry's number.
    std::int64_t append(const Entry& entry);
    void setHead(const Head& head);
    void commit();
    /// Undoes all since `begin`. The next `begin` replays the whole log.
    void abandon();

    Bytes wireAt(std::int64_t entry);

private:
    template <class Work>
    auto guarded(const Work& work);
    void create(const Blocks& fresh, const Head& head);
    void readBlocks();

    QString m_path;
    std::unique_ptr<SQLite::Database> m_database;
    Blocks m_blocks;
    std::int64_t m_lastEntry = 0;
};

} // namespace landfall::practice
