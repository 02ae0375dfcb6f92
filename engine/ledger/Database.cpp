#include "engine/ledger/Database.h"

#include "engine/domain/codes/LedgerCodes.h"
#include "engine/ledger/WriteAheadLog.h"
#include "engine/platform/LastingLocks.h"

#include <QFileInfo>
#include <QUrl>
#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

namespace landfall {
namespace {

constexpr int busyTimeoutMs = 30'000;
/// SQLite walks its whole cache at most commits, so a large one slows small commits down.
constexpr const char* usualCache = "PRAGMA cache_size = -16384";
constexpr const char* writersTemporaries = "PRAGMA temp_store = MEMORY; PRAGMA threads = 0";
constexpr std::size_t mostRowsOfAStatement = 64;

bool setUpSqlite() noexcept {
    // Counting its memory makes SQLite take a lock for each allocation.
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    sqlite3_vfs* const files = sqlite3_vfs_find("unix");
    const auto replace = [files](const char* name, auto* call) {
        return files->xSetSystemCall(files, name, reinterpret_cast<sqlite3_syscall_ptr>(call)) == SQLITE_OK;
    };
    return replace("close", closeWithLastingLocks) && replace("fcntl", controlWithLastingLocks);
}

// Both must be done before SQLite opens its first file.
const bool isSqliteSetUp = setUpSqlite();

std::string uriOf(const QString& path, Access access) {
    if (path.isEmpty())
        return ":memory:";
    const QFileInfo file(path);
    std::string uri = QUrl::fromLocalFile(file.absoluteFilePath()).toEncoded().toStdString();
    const bool folderIsWritable = QFileInfo(file.absolutePath()).isWritable();
    if (access == Access::Write || (access == Access::Read && folderIsWritable && file.isWritable()))
        return uri;
    // Without a log there is nothing to merge in, and SQLite need not create its side files.
    return uri +
           (QFileInfo::exists(file.canonicalFilePath() + "-wal") ? "?mode=ro&readonly_shm=1" : "?mode=ro&immutable=1");
}

/// A process that was killed just before a sync leaves a commit that the next one reads, and that a power cut can still
/// take back. Nothing may be sent or promised on the strength of it until it is on the disk.
void syncInheritedLog(sqlite3* connection) {
    sqlite3_file* log = nullptr;
    sqlite3_file_control(connection, "main", SQLITE_FCNTL_JOURNAL_POINTER, static_cast<void*>(&log));
    const int result = log && log->pMethods ? log->pMethods->xSync(log, SQLITE_SYNC_NORMAL) : SQLITE_OK;
    if (result != SQLITE_OK)
        throw SQLite::Exception(sqlite3_errstr(result), result);
}

} // namespace

void Database::throwFailure(int result, std::string_view message) const {
    const QString cause = toText(message);
    switch (result & 0xff) {
    case SQLITE_NOTADB: throw Refusal(codes::notALedger(m_path));
    case SQLITE_CORRUPT: throwDamaged(cause);
    case SQLITE_FULL:
    case SQLITE_IOERR: throw Fault(codes::diskFailed(m_path, cause));
    case SQLITE_BUSY: throw Fault(codes::ledgerBusy(m_path));
    case SQLITE_CANTOPEN:
    case SQLITE_READONLY: throw Fault(codes::ledgerCannotOpen(m_path, cause));
    default: throw Fault(codes::ledgerError(m_path, cause));
    }
}

template <class Action>
auto Database::translating(Action action) const {
    try {
        return action();
    } catch (const SQLite::Exception& error) {
        throwFailure(error.getErrorCode(), error.what());
    }
}

Database::Database(const QString& path, Access access, bool create) : m_path(path) {
    require(isSqliteSetUp, "SQLite lets its locking calls be replaced");
    const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX | (create ? SQLITE_OPEN_CREATE : 0);
    translating([&] { m_connection = std::make_unique<SQLite::Database>(uriOf(path, access), flags, busyTimeoutMs); });
    sqlite3_db_config(m_connection->getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    executeScript("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL");
    executeScript(usualCache);
    if (access != Access::Write) {
        executeScript("PRAGMA query_only = ON"); // Its large sorts spill to temporary files, which bounds its memory.
        return;
    }
    executeScript("PRAGMA journal_size_limit = 67108864");
    executeScript(writersTemporaries);
    // The pragmas have read the schema, so the log is open.
    translating([this] { syncInheritedLog(m_connection->getHandle()); });
}

Database::~Database() = default;

void Database::executeScript(const std::string& sql) {
    m_openRead.reset();
    translating([&] { m_connection->exec(sql); });
}

void Database::restoreTuning() {
    m_connection->tryExec(usualCache);
    m_connection->tryExec(writersTemporaries);
}

std::int64_t Database::insertRows(const std::string& head, std::size_t count, int width,
                                  const std::function<void(Query&, std::size_t)>& bindRow) {
    require(inTransaction(), "rows that are inserted together are committed together");
    std::string row = "(?";
    for (int i = 1; i < width; ++i)
        row += ",?";
    row += "),";
    for (std::size_t done = 0; done < count;) {
        const std::size_t size = std::min(count - done, mostRowsOfAStatement);
        std::string sql = head;
        for (std::size_t i = 0; i < size; ++i)
            sql += row;
        sql.pop_back();
        Query statement = prepare(sql);
        for (std::size_t i = 0; i < size; ++i)
            bindRow(statement, done + i);
        statement.next();
        done += size;
    }
    return lastRowId();
}

void Database::allowCheckpoints() {
    sqlite3_db_config(m_connection->getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr);
}

void Database::interrupt() const {
    sqlite3_interrupt(m_connection->getHandle());
}

void Database::throwDamaged(const Reason& detail) const {
    throw Fault(codes::ledgerDamaged(m_path, detail));
}

Query Database::prepare(std::string_view sql) const {
    auto known = m_prepared.find(sql);
    if (known == m_prepared.end())
        known = m_prepared.try_emplace(std::string(sql)).first;
    Query::Pool& pool = known->second;
    if (pool.empty()) {
        sqlite3* const connection = m_connection->getHandle();
        sqlite3_stmt* statement = nullptr;
        const int result = sqlite3_prepare_v2(connection, known->first.c_str(), -1, &statement, nullptr);
        if (result != SQLITE_OK)
            throwFailure(result, sqlite3_errmsg(connection));
        pool.push_back(Query::Statement(statement, sqlite3_finalize));
    }
    return {*this, pool};
}

/// Gives the number of rows that the statement changed.
int Database::endWrite() {
    const int changed = m_connection->getChanges();
    const bool hasCommitted = sqlite3_get_autocommit(m_connection->getHandle()) != 0;
    const std::int64_t changesSoFar = sqlite3_total_changes64(m_connection->getHandle());
    if (!hasCommitted || changesSoFar == m_changesReported)
        return changed;
    m_changesReported = changesSoFar;
    if (m_log)
        m_log->checkpointIfDue();
    if (m_afterCommit)
        m_afterCommit();
    return changed;
}

void Database::startLogging() {
    // The second pragma reads the file, which opens the log.
    executeScript("PRAGMA journal_mode = WAL; PRAGMA user_version");
    if (!m_path.isEmpty())
        m_log = std::make_unique<WriteAheadLog>(m_connection->getHandle(), m_path);
}

void Database::switchToPrivateCopy() {
    translating([this] {
        // With no name, SQLite keeps a database in a temporary file.
        auto copy = std::make_unique<SQLite::Database>("", SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX);
        SQLite::Backup(*copy, *m_connection).executeStep();
        m_prepared.clear();
        m_connection = std::move(copy);
    });
}

void Database::copyInto(const QString& path) const {
    // SQLite counts the copy as a write, even from a connection that only reads.
    const std::string restore = "PRAGMA query_only = " + std::to_string(query("PRAGMA query_only").value<int>());
    translating([this] { m_connection->exec("PRAGMA query_only = OFF"); });
    query("VACUUM INTO ?", path).next();
    translating([&] { m_connection->exec(restore); });
}

std::int64_t Database::lastRowId() const {
    return m_connection->getLastInsertRowid();
}

Database::SharedReads::SharedReads(const Database& database) : m_database(database) {
    try {
        database.m_openRead.emplace(database.query("SELECT 1 FROM sqlite_schema")).next();
    } catch (const Error&) {
        database.m_openRead.reset(); // The queries that follow will fail too, and their callers can say so.
    }
}

Database::Snapshot::Snapshot(const Database& database) : m_database(database) {
    if (database.m_depth == 0) {
        std::ignore = database.query("ROLLBACK"); // Prepared now, since the destructor must not throw.
        database.query("BEGIN").next();
    }
    ++database.m_depth;
}

Database::Snapshot::~Snapshot() {
    --m_database.m_depth;
    if (m_database.m_depth == 0)
        sqlite3_step(m_database.query("ROLLBACK").m_statement.get());
}

Database::Transaction::Transaction(Database& database) : m_database(database) {
    if (database.m_depth == 0) {
        database.execute("BEGIN IMMEDIATE");
        database.m_innerRolledBack = false;
    }
    ++database.m_depth;
}

Database::Transaction::~Transaction() {
    if (!m_open)
        return;
    --m_database.m_depth;
    m_database.m_innerRolledBack = true;
    if (m_database.m_depth == 0)
        m_database.m_connection->tryExec("ROLLBACK"); // SQLite may have rolled back already.
}

void Database::Transaction::commit() {
    require(!m_database.m_innerRolledBack, "a part of this transaction was given up");
    if (m_database.m_depth == 1) {
        if (m_database.m_log && !m_database.m_log->isInPlace())
            throw Fault(codes::ledgerGone(m_database.m_path));
        m_database.execute("COMMIT");
    }
    // What runs after this, while the object still lives, must begin a transaction of its own.
    --m_database.m_depth;
    m_open = false;
}

} // namespace landfall
