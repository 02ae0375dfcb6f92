#include "engine/ledger/AuditStore.h"

#include "engine/ledger/RepeatedInvoices.h"
#include "engine/ledger/Rows.h"

namespace landfall {
namespace {

// Reads outcomes, and not the intents' states, so that it checks the engine instead of trusting it. A row and the rows
// whose place it took are one debt. Few intents have a second transaction at all, so those are found first.
const std::string paidMoreThanOnce =
    "SELECT intent_id FROM carries CROSS JOIN txn ON txn.id = txn_id "
    "WHERE intent_id IN (SELECT intent_id FROM carries GROUP BY intent_id HAVING count(*) > 1) "
    "AND outcome = 'landed' AND error IS NULL GROUP BY intent_id HAVING count(*) > 1 "
    "AND (SELECT replaced_by FROM intent WHERE id = intent_id) IS NULL "
    "UNION SELECT debt FROM (SELECT id, replaced_by AS debt FROM intent WHERE replaced_by IS NOT NULL "
    "UNION SELECT replaced_by, replaced_by FROM intent WHERE replaced_by IS NOT NULL) AS rows_of_debts "
    "CROSS JOIN carries ON intent_id = rows_of_debts.id CROSS JOIN txn ON txn.id = txn_id "
    "WHERE outcome = 'landed' AND error IS NULL GROUP BY debt HAVING count(*) > 1";

const std::string countUnmatched =
    "SELECT (SELECT count(*) FROM recovered CROSS JOIN intent ON id = intent_id WHERE NOT dismissed AND state = 'paid') "
    "+ (SELECT count(*) FROM stray WHERE signature NOT IN (SELECT signature FROM txn))";
const std::string selectAudits =
    "SELECT at, cause, intents, duplicates, repeats, unverified, unmatched, bad_approvals FROM audit ";

Audit readAudit(Query& row) {
    Audit audit;
    row.readInto(audit.at, audit.trigger, audit.intents, audit.duplicates, audit.repeats, audit.unverified,
                 audit.unmatched, audit.badApprovals);
    return audit;
}

} // namespace

Audit AuditStore::compute(AuditTrigger trigger) const {
    const Database::Snapshot snapshot(m_db);
    const auto count = [this](const std::string& sql) { return m_db.query(sql).value<std::int64_t>(); };
    return {.at = m_events.now(),
            .trigger = trigger,
            .intents = count("SELECT sum(count) FROM total"),
            .duplicates = count("SELECT count(*) FROM (" + paidMoreThanOnce + ")"),
            .repeats = std::ssize(repeats()),
            .unverified = countUnverified(),
            .unmatched = count(countUnmatched),
            .badApprovals = m_approvals.countBad()};
}

Audit AuditStore::run(AuditTrigger trigger, std::optional<std::int64_t> unverified) {
    Audit audit = compute(trigger);
    if (unverified)
        audit.unverified = unverified;
    Database::Transaction write(m_db);
    m_db.execute("INSERT INTO audit (at, cause, intents, duplicates, repeats, unverified, unmatched, bad_approvals) "
                 "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                 audit.at, audit.trigger, audit.intents, audit.duplicates, audit.repeats, audit.unverified,
                 audit.unmatched, audit.badApprovals);
    write.commit();
    return audit;
}

std::int64_t AuditStore::countUnverified(std::optional<RunId> run) const {
    return m_db
        .query("SELECT count(*) FROM txn WHERE (outcome = 'unknown' OR evidence = 'operator') "
               "AND (?1 IS NULL OR run_id = ?1)",
               run)
        .value<std::int64_t>();
}

std::vector<Repeat> AuditStore::repeats() const {
    const Database::Snapshot snapshot(m_db);
    return findRepeatedInvoices(m_db);
}

std::vector<Duplicate> AuditStore::duplicates() const {
    const Database::Snapshot snapshot(m_db);
    return m_db.query(rows::selectIntents + "WHERE i.id IN (" + paidMoreThanOnce + ") ORDER BY i.id")
        .all([&](Query& row) {
            Duplicate duplicate{rows::readIntent(row)};
            duplicate.transactions =
                m_db.query(rows::selectTransactions +
                               "JOIN carries c ON c.txn_id = t.id WHERE "
                               "c.intent_id IN (SELECT id FROM intent WHERE id = ?1 OR replaced_by = ?1) "
                               "AND outcome = 'landed' AND error IS NULL ORDER BY t.id",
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
