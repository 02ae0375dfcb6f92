#include "engine/ledger/Database.h"

#include "engine/domain/codes/LedgerCodes.h"
#include "engine/ledger/WriteAheadLog.h"
#include "engine/platform/LastingLocks.h"

#include <QFileInfo>
#include <QUrl>
#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include <bit>

namespace landfall {
namespace {

constexpr int busyTimeoutMs = 30'000;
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

template <class Action>
auto Database::translating(Action action) const {
    try {
        return action();
    } catch (const SQLite::Exception& error) {
        const QString cause = toText(std::string_view(error.what()));
        switch (error.getErrorCode() & 0xff) {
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
}

Query::Query(const Database& database, Pool& pool)
    : m_database(database), m_pool(pool), m_statement(std::move(pool.back())) {
    pool.pop_back();
}

Query::Query(Query&& other) noexcept = default;

Query::~Query() {
    if (!m_statement)
        return;
    m_statement->tryReset();
    m_pool.push_back(std::move(m_statement));
}

bool Query::next() {
    m_column = 0;
    return m_database.translating([this] { return m_statement->executeStep(); });
}

void Query::bind(std::nullopt_t) {
    m_statement->bind(++m_parameter);
}

void Query::bind(std::int64_t number) {
    m_statement->bind(++m_parameter, number);
}

void Query::bind(std::string_view text) {
    text.empty() ? bind(std::nullopt) : m_statement->bind(++m_parameter, std::string(text));
}

void Query::bind(ByteView blob) {
    blob.empty() ? bind(std::nullopt) : m_statement->bind(++m_parameter, blob.data(), static_cast<int>(blob.size()));
}

bool Query::isNull() const {
    return m_statement->isColumnNull(m_column);
}

ByteView Query::blob() const {
    const SQLite::Column column = m_statement->getColumn(m_column);
    const auto* data = static_cast<const std::uint8_t*>(column.getBlob());
    return {data, static_cast<std::size_t>(column.getBytes())};
}

void Query::load(std::int64_t& number) const {
    number = m_statement->getColumn(m_column).getInt64();
}

void Query::badValue() const {
    m_database.throwDamaged(codes::badColumnValue(std::string_view(m_statement->getColumnName(m_column))));
}

Database::Database(const QString& path, Access access, bool create) : m_path(path) {
    require(isSqliteSetUp, "SQLite lets its locking calls be replaced");
    const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX | (create ? SQLITE_OPEN_CREATE : 0);
    translating([&] { m_connection = std::make_unique<SQLite::Database>(uriOf(path, access), flags, busyTimeoutMs); });
    sqlite3_db_config(m_connection->getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    executeScript("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL");
    // A reader's large sorts spill to temporary files, which bounds its memory.
    executeScript(access == Access::Write ? "PRAGMA cache_size = -65536; PRAGMA journal_size_limit = 67108864; "
                                            "PRAGMA temp_store = MEMORY"
                                          : "PRAGMA cache_size = -16384; PRAGMA query_only = ON");
    if (access == Access::Write) // The pragmas have read the schema, so the log is open.
        translating([this] { syncInheritedLog(m_connection->getHandle()); });
}

Database::~Database() = default;

void Database::executeScript(const std::string& sql) {
    m_openRead.reset();
    translating([&] { m_connection->exec(sql); });
}

std::int64_t Database::insertRows(const std::string& head, std::size_t count, int width,
                                  const std::function<void(Query&, std::size_t)>& bindRow) {
    require(inTransaction(), "rows that are inserted together are committed together");
    std::string row = "(?";
    for (int i = 1; i < width; ++i)
        row += ",?";
    row += "),";
    for (std::size_t done = 0; done < count;) {
        // Powers of two keep the number of prepared statements small.
        const std::size_t size = std::min(std::bit_floor(count - done), mostRowsOfAStatement);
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

Query Database::prepare(const std::string& sql) const {
    Query::Pool& pool = m_prepared[sql];
    if (pool.empty())
        translating([&] { pool.push_back(std::make_unique<SQLite::Statement>(*m_connection, sql)); });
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
        m_database.query("ROLLBACK").m_statement->tryExecuteStep();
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
