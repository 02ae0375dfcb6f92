#pragma once

#include "engine/ledger/Query.h"

#include <functional>
#include <memory>
#include <unordered_map>

namespace SQLite {
class Database;
} // namespace SQLite

namespace landfall {

class WriteAheadLog;

enum class Access {
    Write,
    Read, ///< Sees what a sender commits.
    View, ///< Changes no byte and creates no file, so it works on read-only media.
};

/// One SQLite connection, for one thread. Every failure is a Fault that names the file; a file that is no database
/// is a Refusal.
class Database {
public:
    /// An empty path gives a database in memory.
    Database(const QString& path, Access access, bool create = false);
    Q_DISABLE_COPY_MOVE(Database)
    ~Database();

    /// Prepared statements are kept by their text, so values always go in as parameters.
    template <class... Parameters>
    [[nodiscard]] Query query(std::string_view sql, const Parameters&... parameters) const {
        Query statement = prepare(sql);
        statement.bindAll(parameters...);
        return statement;
    }

    /// Gives the number of rows changed.
    template <class... Parameters>
    int execute(std::string_view sql, const Parameters&... parameters) {
        m_openRead.reset();
        query(sql, parameters...).next();
        return endWrite();
    }

    template <class Id, class... Parameters>
    Id insert(std::string_view sql, const Parameters&... parameters) {
        m_openRead.reset();
        query(sql, parameters...).next();
        const Id id(lastRowId());
        endWrite();
        return id;
    }

    /// Inserts many rows with each statement, which is much quicker than one. `head` ends with VALUES, and
    /// `bindRow(query, index)` binds `width` values. Gives the id of the last row.
    std::int64_t insertRows(const std::string& head, std::size_t count, int width,
                            const std::function<void(Query&, std::size_t)>& bindRow);

    void executeScript(const std::string& sql);
    /// Gives a writer its usual cache and temporary storage back. It never throws.
    void restoreTuning();

    /// Until this is called, closing leaves the file as it was found: it may be somebody else's.
    void allowCheckpoints();
    /// Stops a running query from another thread. The query throws a Fault.
    void interrupt() const;
    /// Turns on the write-ahead log. From then on a commit fails if the file or its log is deleted, moved or replaced.
    void startLogging();
    /// Calls back after every commit that changed something. The callback must not use the database.
    void afterEachCommit(std::function<void()> callback) { m_afterCommit = std::move(callback); }
    /// Goes on with a copy that nobody else sees, and that is gone when this connection closes.
    void switchToPrivateCopy();
    /// Writes a consistent copy into an empty file.
    void copyInto(const QString& path) const;

    [[nodiscard]] std::int64_t lastRowId() const;
    [[nodiscard]] bool inTransaction() const { return m_depth > 0; }
    [[nodiscard]] const QString& path() const { return m_path; }
    [[noreturn]] void throwDamaged(const Reason& detail) const;

    /// Rolls back unless committed. One inside another is part of it: only the outermost commit is durable.
    class Transaction {
    public:
        explicit Transaction(Database& database);
        Q_DISABLE_COPY_MOVE(Transaction)
        ~Transaction();
        void commit();

    private:
        Database& m_database;
        bool m_open = true;
    };

    /// While it lives, every query sees the database as it was at one moment.
    class Snapshot {
    public:
        explicit Snapshot(const Database& database);
        Q_DISABLE_COPY_MOVE(Snapshot)
        ~Snapshot();

    private:
        const Database& m_database;
    };

    /// While it lives, queries share one lock on the file, where each would take its own. They may miss what other
    /// processes commit meanwhile. Unlike in a snapshot, writing is allowed, and ends the sharing.
    class SharedReads {
    public:
        explicit SharedReads(const Database& database);
        Q_DISABLE_COPY_MOVE(SharedReads)
        ~SharedReads() { m_database.m_openRead.reset(); }

    private:
        const Database& m_database;
    };

private:
    friend class Query;
    /// Lets a statement be looked up without a copy of its text.
    struct TextHash : std::hash<std::string_view> {
        using is_transparent = void;
    };

    [[noreturn]] void throwFailure(int result, std::string_view message) const;
    Query prepare(std::string_view sql) const;
    int endWrite();
    template <class Action>
    auto translating(Action action) const;

    QString m_path;
    std::unique_ptr<SQLite::Database> m_connection;
    mutable std::unordered_map<std::string, Query::Pool, TextHash, std::equal_to<>> m_prepared;
    mutable std::optional<Query> m_openRead; ///< SQLite keeps its lock for as long as any query is unfinished.
    std::unique_ptr<WriteAheadLog> m_log;
    std::function<void()> m_afterCommit;
    std::int64_t m_changesReported = 0;
    mutable int m_depth = 0;
    bool m_innerRolledBack = false;
};

} // namespace landfall
