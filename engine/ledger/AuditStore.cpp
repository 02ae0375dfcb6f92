#include "engine/ledger/AuditStore.h"

#include "engine/ledger/Rows.h"

namespace landfall {
namespace {

// Reads outcomes, and not the intents' states, so that it checks the engine instead of trusting it.
const std::string paidMoreThanOnce =
    "SELECT intent_id FROM carries CROSS JOIN txn ON txn.id = txn_id "
    "WHERE outcome = 'landed' AND error IS NULL GROUP BY intent_id HAVING count(*) > 1";
const std::string selectAudits = "SELECT at, cause, intents, duplicates, repeats, unverified, unmatched FROM audit ";

Audit readAudit(Query& row) {
    Audit audit;
    row.readInto(audit.at, audit.trigger, audit.intents, audit.duplicates, audit.repeats, audit.unverified,
                 audit.unmatched);
    return audit;
}

} // namespace

Audit AuditStore::compute(AuditTrigger trigger) const {
    const Database::Snapshot snapshot(m_db);
    return {m_events.now(), trigger, m_db.query("SELECT sum(count) FROM total").value<std::int64_t>(),
            m_db.query("SELECT count(*) FROM (" + paidMoreThanOnce + ")").value<std::int64_t>()};
}

Audit AuditStore::run(AuditTrigger trigger) {
    const Audit audit = compute(trigger);
    m_db.execute("INSERT INTO audit (at, cause, intents, duplicates) VALUES (?, ?, ?, ?)", audit.at, audit.trigger,
                 audit.intents, audit.duplicates);
    return audit;
}

std::vector<Duplicate> AuditStore::duplicates() const {
    const Database::Snapshot snapshot(m_db);
    return m_db.query(rows::selectIntents + "WHERE i.id IN (" + paidMoreThanOnce + ") ORDER BY i.id")
        .all([&](Query& row) {
            Duplicate duplicate{rows::readIntent(row)};
            duplicate.transactions =
                m_db.query(rows::selectTransactions +
                               "JOIN carries c ON c.txn_id = t.id WHERE "
                               "c.intent_id = ? AND outcome = 'landed' AND error IS NULL ORDER BY t.id",
                           duplicate.intent.id)
                    .all(rows::readTransaction);
            duplicate.decidedBy =
                m_db.query("SELECT actor FROM event WHERE txn_id = ? AND kind IN ('expired', 'landed') "
                           "AND actor != ? ORDER BY id",
                           duplicate.transactions.front().id, Act().actor)
                    .value<QString>();
            return duplicate;
        });
}

std::vector<Audit> AuditStore::all() const {
    return m_db.query(selectAudits + "ORDER BY id").all(readAudit);
}

std::optional<Audit> AuditStore::last() const {
    return m_db.query(selectAudits + "ORDER BY id DESC LIMIT 1").first(readAudit);
}

} // namespace landfall
