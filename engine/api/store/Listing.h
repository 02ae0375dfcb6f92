#pragma once

#include "engine/api/store/Tables.h"

#include <QStringList>

#include <functional>

namespace landfall::api {

/// Which page of a list, and whose rows.
struct Page {
    std::int64_t number = 1;
    std::int64_t size = 20;
    QStringList wallets; ///< Empty: those of every wallet.
};

template <class Row>
struct Listing {
    std::vector<Row> rows;
    std::int64_t total = 0;
};

/// A WHERE clause that grows with the filters given. Each condition has one `?`.
class Conditions {
public:
    template <class Value>
    void add(const std::string& condition, const Value& value) {
        m_sql += " AND " + condition;
        m_values.emplace_back([value](Query& query) { query.bind(value); });
    }

    /// These three add nothing for a filter that is empty.
    template <class Value>
    void narrow(const std::string& condition, const std::optional<Value>& value) {
        if (value)
            add(condition, *value);
    }
    void narrow(const std::string& condition, const QString& value) {
        if (!value.isEmpty())
            add(condition, value);
    }
    void among(const std::string& column, const QStringList& values) {
        narrow("instr(',' || ? || ',', ',' || " + column + " || ',')", values.join(u','));
    }

    /// `counted` is the FROM clause to count in, which may leave out joins that no condition needs.
    template <class ReadRow>
    auto list(const Database& database, const std::string& select, const std::string& counted, const std::string& order,
              const Page& page, ReadRow readRow) const {
        const Database::Snapshot snapshot(database);
        Query rows = bound(database, select + m_sql + " ORDER BY " + order + " LIMIT ? OFFSET ?");
        rows.bind(page.size);
        rows.bind((page.number - 1) * page.size);
        return Listing<decltype(readRow(rows))>{
            rows.all(readRow), bound(database, "SELECT count(*) " + counted + m_sql).template value<std::int64_t>()};
    }

private:
    [[nodiscard]] Query bound(const Database& database, const std::string& sql) const {
        Query query = database.query(sql);
        for (const auto& bind : m_values)
            bind(query);
        return query;
    }

    std::string m_sql = " WHERE 1";
    std::vector<std::function<void(Query&)>> m_values;
};

} // namespace landfall::api
