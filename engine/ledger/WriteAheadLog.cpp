#include "engine/ledger/WriteAheadLog.h"

#include <QFileInfo>

#include <sqlite3.h>

namespace landfall {
namespace {

/// A page that changes often is copied once for each checkpoint. A longer log saves little more, and its checkpoint
/// stalls.
constexpr int pagesBeforeCheckpoint = 15'000;
// In SQLite's file format, this byte of the header says whether the file has a write-ahead log.
constexpr int journalModeOffset = 18;
constexpr std::uint8_t usesLog = 2;

int notePages(void* pages, sqlite3* /*connection*/, const char* /*schema*/, int count) {
    *static_cast<int*>(pages) = count;
    return SQLITE_OK;
}

} // namespace

WriteAheadLog::WriteAheadLog(sqlite3* connection, const QString& path)
    : m_connection(connection), m_path(QFileInfo(path).absoluteFilePath()),
      m_logPath(QFile::decodeName(sqlite3_filename_wal(sqlite3_db_filename(connection, "main")))),
      m_fileId(fileIdOf(m_path)), m_logId(fileIdOf(m_logPath)), m_checkpointer(nullptr, sqlite3_close) {
    // This also turns off SQLite's own checkpoints.
    sqlite3_wal_hook(connection, notePages, &m_pages);
}

WriteAheadLog::~WriteAheadLog() {
    sqlite3_wal_hook(m_connection, nullptr, nullptr);
}

/// A backup that is copied over the ledger keeps the file's id. It has no log, and its header says so.
bool WriteAheadLog::wasOverwritten() const {
    sqlite3_file* file = nullptr;
    sqlite3_file_control(m_connection, "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
    std::uint8_t mode = usesLog;
    file->pMethods->xRead(file, &mode, 1, journalModeOffset);
    return mode != usesLog;
}

bool WriteAheadLog::isInPlace() {
    if (fileIdOf(m_path) == m_fileId && fileIdOf(m_logPath) == m_logId && !wasOverwritten())
        return true;
    // Closing must not pour our log into whatever file is there now.
    for (sqlite3* connection : {m_connection, m_checkpointer.get()}) {
        if (connection)
            sqlite3_db_config(connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    }
    return false;
}

// SQLite before 3.51.3 can lose a commit that overlaps another connection's checkpoint. So one connection holds the
// right to write, and writes nothing, while a second one makes the checkpoint.
void WriteAheadLog::checkpointIfDue() {
    if (m_pages < pagesBeforeCheckpoint || !isInPlace())
        return;
    if (!m_checkpointer) {
        sqlite3* opened = nullptr;
        sqlite3_open_v2(sqlite3_db_filename(m_connection, "main"), &opened, SQLITE_OPEN_READWRITE, nullptr);
        m_checkpointer.reset(opened);
    }
    if (sqlite3_exec(m_connection, "BEGIN IMMEDIATE", nullptr, nullptr, nullptr) != SQLITE_OK)
        return;
    sqlite3_exec(m_checkpointer.get(), "PRAGMA synchronous = FULL; PRAGMA wal_checkpoint(PASSIVE)", nullptr, nullptr,
                 nullptr);
    sqlite3_exec(m_connection, "ROLLBACK", nullptr, nullptr, nullptr);
    m_pages = 0;
}

} // namespace landfall
