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
    m_column = 0;
    const int result = sqlite3_step(m_statement.get());
    m_isDone = result != SQLITE_ROW;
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

int Query::currentColumn() const {
    require(m_column < sqlite3_data_count(m_statement.get()), "the row has this column");
    return m_column;
}

bool Query::isNull() const {
    return sqlite3_column_type(m_statement.get(), currentColumn()) == SQLITE_NULL;
}

ByteView Query::blob() const {
    const auto* data = static_cast<const std::uint8_t*>(sqlite3_column_blob(m_statement.get(), currentColumn()));
    return {data, data ? static_cast<std::size_t>(sqlite3_column_bytes(m_statement.get(), m_column)) : 0};
}

void Query::load(std::int64_t& number) const {
    number = sqlite3_column_int64(m_statement.get(), currentColumn());
}

void Query::badValue() const {
    m_database.throwDamaged(codes::badColumnValue(std::string_view(sqlite3_column_name(m_statement.get(), m_column))));
}

} // namespace landfall
