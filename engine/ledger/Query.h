#pragma once

#include "engine/core/Enum.h"
#include "engine/core/Error.h"
#include "engine/core/Time.h"
#include "engine/solana/Types.h"

#include <memory>

struct sqlite3_stmt;
struct sqlite3_value;

namespace landfall {

class Database;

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
        takeNextColumn();
        load(value);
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
    void bind(const QString& text);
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
    using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;
    using Pool = std::vector<Statement>;
    Query(const Database& database, Pool& pool);

    void check(int result) const;
    void takeNextColumn();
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
    Statement m_statement;
    bool m_isDone = false;
    int m_parameter = 0;
    int m_columns = 0;
    int m_columnsTaken = 0;
    sqlite3_value* m_value = nullptr; ///< It is valid until the next row, and only on this thread.
};

} // namespace landfall
