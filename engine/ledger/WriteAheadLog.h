#pragma once

#include "engine/platform/FileSystem.h"

#include <memory>

struct sqlite3;

namespace landfall {

/// Looks after the log of one writing connection, which must outlive it.
class WriteAheadLog {
public:
    WriteAheadLog(sqlite3* connection, const QString& path);
    Q_DISABLE_COPY_MOVE(WriteAheadLog)
    ~WriteAheadLog();

    /// False once the file or its log has been deleted, moved or replaced. SQLite would go on writing to what nobody
    /// will ever open again.
    [[nodiscard]] bool isInPlace();
    /// Call it between transactions. It never fails: a log that could not be emptied is tried again.
    void checkpointIfDue();

private:
    [[nodiscard]] bool wasOverwritten() const;

    sqlite3* m_connection;
    QString m_path;
    QString m_logPath;
    std::optional<FileId> m_fileId;
    std::optional<FileId> m_logId;
    int m_pages = 0;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_checkpointer;
};

} // namespace landfall
