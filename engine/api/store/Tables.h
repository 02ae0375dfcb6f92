#pragma once

#include "engine/ledger/Database.h"
#include "engine/service/Commit.h"

namespace landfall::api {

/// A store's way to its tables. It can write only if it was made from a commit of the service.
class Tables {
public:
    explicit Tables(const Ledger& ledger) : m_ledger(ledger) {}
    explicit Tables(const Commit& commit) : m_ledger(commit.ledger()), m_commit(commit) {}

    [[nodiscard]] const Ledger& ledger() const { return m_ledger; }
    [[nodiscard]] const Database& database() const { return m_ledger.db; }
    [[nodiscard]] Timestamp now() const { return m_ledger.events.now(); }

    template <class... Parameters>
    [[nodiscard]] Query query(std::string_view sql, const Parameters&... parameters) const {
        return database().query(sql, parameters...);
    }

    [[nodiscard]] Commit& commit() {
        require(m_commit.has_value(), "the API writes only inside a commit of the service");
        return *m_commit;
    }

    /// Gives the number of rows changed.
    template <class... Parameters>
    int execute(std::string_view sql, const Parameters&... parameters) {
        return commit().ownTables().execute(sql, parameters...);
    }

private:
    const Ledger& m_ledger;
    std::optional<Commit> m_commit;
};

} // namespace landfall::api
