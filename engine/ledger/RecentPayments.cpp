#include "engine/ledger/RecentPayments.h"

#include "engine/ledger/Rows.h"

namespace landfall {
namespace {

IntentId firstIntentSince(const Database& database, RunId run) {
    return database
        .query("SELECT min((SELECT min(id) FROM intent INDEXED BY intent_by_state "
               "WHERE run_id = total.run_id AND state = total.state AND asset_id = total.asset_id)) "
               "FROM total WHERE run_id >= ?",
               run)
        .value<IntentId>();
}

} // namespace

RecentPayments::RecentPayments(const Database& database, RunId firstRun)
    : m_db(database), m_firstRun(firstRun), m_firstIntent(firstIntentSince(database, firstRun)) {
    static const std::string sql = "SELECT " + rows::intentColumns +
                                   " FROM total t CROSS JOIN intent i INDEXED BY intent_by_state "
                                   "ON i.run_id = t.run_id AND i.state = t.state AND i.asset_id = t.asset_id "
                                   "CROSS JOIN asset a ON a.id = i.asset_id "
                                   "WHERE t.state != 'paid' AND i.id < ? AND i.recipient IS NOT NULL ORDER BY i.id";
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
