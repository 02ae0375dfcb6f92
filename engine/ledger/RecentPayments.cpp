#include "engine/ledger/RecentPayments.h"

#include "engine/ledger/Rows.h"

namespace landfall {
namespace {

IntentId firstIntentSince(const Database& database, RunId run) {
    return database.query("SELECT min((SELECT min(id) FROM intent WHERE run_id = run.id)) FROM run WHERE id >= ?", run)
        .value<IntentId>();
}

} // namespace

RecentPayments::RecentPayments(const Database& database, RunId firstRun)
    : m_db(database), m_firstRun(firstRun), m_firstIntent(firstIntentSince(database, firstRun)) {
    static const std::string unpaid = "SELECT id FROM intent INDEXED BY intent_by_state WHERE " +
                                      rows::isIndexedByState + " AND id < ?1 UNION ALL " + rows::idsInFlight +
                                      " AND intent_id < ?1";
    static const std::string sql =
        rows::selectIntents + "WHERE i.id IN (" + unpaid + ") AND +i.recipient IS NOT NULL ORDER BY i.id";
    Query row = database.query(sql, m_firstIntent);
    while (row.next()) {
        const Intent intent = rows::readIntent(row);
        m_olderUnpaid[intent.payment.recipient].push_back(intent);
    }
}

std::vector<Intent> RecentPayments::to(const Address& recipient) const {
    // An old run may have got more rows since.
    static const std::string sql =
        rows::selectIntents +
        "WHERE i.recipient = ? AND i.id >= ? AND (i.run_id >= ? OR i.state != 'paid') ORDER BY i.id";
    std::vector<Intent> intents = m_db.query(sql, recipient, m_firstIntent, m_firstRun).all(rows::readIntent);
    if (const auto older = m_olderUnpaid.find(recipient); older != m_olderUnpaid.end())
        intents.insert(intents.begin(), older->second.begin(), older->second.end());
    return intents;
}

} // namespace landfall
