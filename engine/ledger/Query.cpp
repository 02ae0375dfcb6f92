#include "engine/ledger/Query.h"

#include "engine/domain/codes/LedgerCodes.h"
#include "engine/ledger/Database.h"

#include <sqlite3.h>

// This calls SQLite directly, because SQLiteCpp's statements copy each value that passes through them.

namespace landfall {

Query::Query(const Database& database, Pool& pool)
    : m_database(database), m_pool(pool), m_statement(std::move(pool.back())) {
    pool.pop_back();
}

Query::Query(Query&& other) noexcept = default;

Query::~Query() {
    if (!m_statement)
        return;
    sqlite3_reset(m_statement.get());
    m_pool.push_back(std::move(m_statement));
}

void Query::check(int result) const {
    if (result != SQLITE_OK && result != SQLITE_ROW && result != SQLITE_DONE)
        m_database.throwFailure(result, sqlite3_errmsg(sqlite3_db_handle(m_statement.get())));
}

bool Query::next() {
    require(!m_isDone, "a statement runs once"); // SQLite would begin it again.
    const int result = sqlite3_step(m_statement.get());
    m_isDone = result != SQLITE_ROW;
    m_columns = sqlite3_data_count(m_statement.get());
    m_columnsTaken = 0;
    check(result);
    return !m_isDone;
}

void Query::bind(std::nullopt_t) {
    check(sqlite3_bind_null(m_statement.get(), ++m_parameter));
}

void Query::bind(std::int64_t number) {
    check(sqlite3_bind_int64(m_statement.get(), ++m_parameter, number));
}

void Query::bind(std::string_view text) {
    if (text.empty())
        return bind(std::nullopt);
    check(
        sqlite3_bind_text64(m_statement.get(), ++m_parameter, text.data(), text.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Query::bind(const QString& text) {
    const QByteArray utf8 = text.toUtf8();
    bind(std::string_view(utf8.constData(), utf8.size()));
}

void Query::bind(ByteView blob) {
    if (blob.empty())
        return bind(std::nullopt);
    check(sqlite3_bind_blob64(m_statement.get(), ++m_parameter, blob.data(), blob.size(), SQLITE_TRANSIENT));
}

void Query::takeNextColumn() {
    require(m_columnsTaken < m_columns, "the row has this column");
    m_value = sqlite3_column_value(m_statement.get(), m_columnsTaken);
    ++m_columnsTaken;
}

bool Query::isNull() const {
    return sqlite3_value_type(m_value) == SQLITE_NULL;
}

ByteView Query::blob() const {
    const auto* data = static_cast<const std::uint8_t*>(sqlite3_value_blob(m_value));
    return {data, data ? static_cast<std::size_t>(sqlite3_value_bytes(m_value)) : 0};
}

void Query::load(std::int64_t& number) const {
    number = sqlite3_value_int64(m_value);
}

void Query::badValue() const {
    const std::string_view column = sqlite3_column_name(m_statement.get(), m_columnsTaken - 1);
    m_database.throwDamaged(codes::badColumnValue(column));
}

} // namespace landfall
