#pragma once

#include "engine/core/Enum.h"
#include "engine/core/Error.h"
#include "engine/core/Time.h"
#include "engine/solana/Types.h"

#include <functional>
#include <memory>
#include <unordered_map>

namespace SQLite {
class Database;
class Statement;
} // namespace SQLite

namespace landfall {

class Database;
class WriteAheadLog;

/// One run of a prepared statement. Unsigned 64-bit values keep their bits in SQLite's signed integers, enums are
/// stored by name, times as Unix milliseconds, and an empty text or blob as NULL.
class Query {
public:
    Query(Query&& other) noexcept;
    Query& operator=(Query&&) = delete;
    ~Query();

    /// Moves to the next row.
    bool next();

    /// The next column of this row.
    template <class T>
    T read() {
        T value{};
        load(value);
        ++m_column;
        return value;
    }

    template <class... T>
    void readInto(T&... fields) {
        ((fields = read<T>()), ...);
    }

    /// Every row, through `readRow(query)`.
    template <class ReadRow>
    auto all(ReadRow readRow) {
        std::vector<decltype(readRow(*this))> rows;
        while (next())
            rows.push_back(readRow(*this));
        return rows;
    }

    template <class ReadRow>
    auto first(ReadRow readRow) {
        return next() ? std::optional(readRow(*this)) : std::nullopt;
    }

    /// The first column of every row.
    template <class T>
    std::vector<T> column() {
        return all([](Query& row) { return row.read<T>(); });
    }

    /// The first column of the first row; T's default if there is none.
    template <class T>
    T value() {
        return next() ? read<T>() : T{};
    }

    template <class... Values>
    void bindAll(const Values&... values) {
        (bind(values), ...);
    }

    /// Each call binds the next parameter.
    void bind(std::nullopt_t);
    void bind(std::int64_t number);
    void bind(std::string_view text);
    void bind(const char* text) { bind(std::string_view(text)); }
    void bind(const QString& text) { bind(text.toStdString()); }
    void bind(const Reason& reason) { bind(reason.stored()); }
    void bind(const std::string& text) { bind(std::string_view(text)); }
    void bind(ByteView blob);
    void bind(Timestamp time) { bind(time.time_since_epoch().count()); }
    template <std::integral Number>
    void bind(Number number) {
        bind(static_cast<std::int64_t>(number));
    }
    template <class Tag, class Number>
    void bind(Quantity<Tag, Number> quantity) {
        bind(quantity.value);
    }
    template <class Tag, std::size_t Size>
    void bind(const Identifier<Tag, Size>& identifier) {
        bind(ByteView(identifier.bytes));
    }
    template <NamedEnum E>
    void bind(E value) {
        bind(nameOf(value));
    }
    template <class T>
    void bind(const std::optional<T>& value) {
        value ? bind(*value) : bind(std::nullopt);
    }

private:
    friend class Database;
    using Pool = std::vector<std::unique_ptr<SQLite::Statement>>;
    Query(const Database& database, Pool& pool);

    [[nodiscard]] bool isNull() const;
    [[nodiscard]] ByteView blob() const;
    [[noreturn]] void badValue() const;

    void load(std::int64_t& number) const;
    void load(QString& text) const { text = toText(asChars(blob())); }
    void load(Reason& reason) const { reason = Reason::fromStored(asChars(blob())); }
    void load(Bytes& bytes) const { append(bytes, blob()); }
    void load(Timestamp& time) const {
        std::int64_t milliseconds = 0;
        load(milliseconds);
        time = Timestamp(Duration(milliseconds));
    }
    template <std::integral Number>
    void load(Number& number) const {
        std::int64_t stored = 0;
        load(stored);
        number = static_cast<Number>(stored);
    }
    template <class Tag, class Number>
    void load(Quantity<Tag, Number>& quantity) const {
        load(quantity.value);
    }
    template <class Tag, std::size_t Size>
    void load(Identifier<Tag, Size>& identifier) const {
        ByteReader in(blob());
        identifier = Identifier<Tag, Size>::read(in);
        if (!in.ok())
            badValue();
    }
    template <NamedEnum E>
    void load(E& value) const {
        const auto named = fromName<E>(asChars(blob()));
        if (!named)
            badValue();
        value = *named;
    }
    template <class T>
    void load(std::optional<T>& value) const {
        if (!isNull())
            load(value.emplace());
    }

    const Database& m_database;
    Pool& m_pool;
    std::unique_ptr<SQLite::Statement> m_statement;
    int m_parameter = 0;
    int m_column = 0;
};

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
    [[nodiscard]] Query query(const std::string& sql, const Parameters&... parameters) const {
        Query statement = prepare(sql);
        statement.bindAll(parameters...);
        return statement;
    }

    /// Gives the number of rows changed.
    template <class... Parameters>
    int execute(const std::string& sql, const Parameters&... parameters) {
        m_openRead.reset();
        query(sql, parameters...).next();
        return endWrite();
    }

    template <class Id, class... Parameters>
    Id insert(const std::string& sql, const Parameters&... parameters) {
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
    Query prepare(const std::string& sql) const;
    int endWrite();
    [[nodiscard]] std::int64_t lastRowId() const;
    template <class Action>
    auto translating(Action action) const;

    QString m_path;
    std::unique_ptr<SQLite::Database> m_connection;
    mutable std::unordered_map<std::string, Query::Pool> m_prepared;
    mutable std::optional<Query> m_openRead; ///< SQLite keeps its lock for as long as any query is unfinished.
    std::unique_ptr<WriteAheadLog> m_log;
    std::function<void()> m_afterCommit;
    std::int64_t m_changesReported = 0;
    mutable int m_depth = 0;
    bool m_innerRolledBack = false;
};

} // namespace landfall
