#include "engine/ledger/RecoveredStore.h"

#include "engine/ledger/Rows.h"

namespace landfall {
namespace {

std::string selectRecovered(const std::string& rest) {
    return "SELECT " + rows::intentColumns +
           ", r.run_tag, r.fingerprint, r.debt_tag, t.signature, t.payer, t.signed_at, r.dismissed FROM recovered r "
           "CROSS JOIN intent i ON i.id = r.intent_id CROSS JOIN asset a ON a.id = i.asset_id "
           "CROSS JOIN txn t ON t.id = i.txn_id WHERE i.state = 'paid' " +
           rest;
}

RecoveredPayment readRecovered(Query& row) {
    RecoveredPayment payment{rows::readIntent(row)};
    row.readInto(payment.name.run, payment.name.fingerprint, payment.name.debt, payment.signature, payment.payer,
                 payment.paidAt, payment.dismissed);
    return payment;
}

} // namespace

void RecoveredStore::add(IntentId intent, const DebtName& name) {
    m_db.execute("INSERT INTO recovered (intent_id, run_tag, fingerprint, debt_tag) VALUES (?, ?, ?, ?)", intent,
                 name.run, name.fingerprint, name.debt);
}

void RecoveredStore::credit(const RecoveredPayment& payment, IntentId debt, const Act& act) {
    require(m_db.inTransaction(), "a payment is credited in one commit");
    const IntentId standIn = payment.intent.id;
    const TransactionId transaction = payment.intent.transaction.value();
    const int removed = m_db.execute("DELETE FROM recovered WHERE intent_id = ?", standIn);
    require(removed == 1, "a recovered payment is credited once");
    m_db.execute("UPDATE carries SET intent_id = ? WHERE intent_id = ?", debt, standIn);
    // The token's fee may have been another then than the debt's plan has seen.
    m_db.execute("UPDATE intent SET received = found.received FROM intent found "
                 "WHERE intent.id = ? AND intent.state != 'paid' AND found.id = ? AND found.states_fee",
                 debt, standIn);
    m_db.execute("DELETE FROM intent WHERE id = ?", standIn);

    const auto run = m_db.query("SELECT run_id FROM intent WHERE id = ?", debt).value<RunId>();
    m_transactions.creditToRun(transaction, run);
    m_events.append(EventKind::Recovered, {.run = run, .intent = debt}, act);
}

void RecoveredStore::dismiss(const RecoveredPayment& payment, const Act& act) {
    require(m_db.inTransaction(), "a dismissal is stored with its event");
    m_db.execute("UPDATE recovered SET dismissed = 1 WHERE intent_id = ?", payment.intent.id);
    // The event does not name the intent, which a debt that comes later under its identity may yet replace.
    m_events.append(EventKind::Recovered, {payment.intent.run, payment.intent.transaction}, act);
}

void RecoveredStore::setApart(RunId run) {
    m_db.execute("UPDATE run SET apart_up_to = (SELECT max(id) FROM txn) WHERE id = ?", run);
}

void RecoveredStore::setWaiting(RunId run, std::int64_t recoveredPayments) {
    m_db.execute("UPDATE run SET waits_for = ?1 WHERE id = ?2 AND waits_for != ?1", recoveredPayments, run);
}

std::vector<RecoveredPayment> RecoveredStore::all() const {
    return m_db.query(selectRecovered("ORDER BY r.intent_id")).all(readRecovered);
}

std::optional<RecoveredPayment> RecoveredStore::find(IntentId intent) const {
    return m_db.query(selectRecovered("AND r.intent_id = ?"), intent).first(readRecovered);
}

std::optional<RecoveredPayment> RecoveredStore::withTag(const Tag& debt) const {
    static const std::string sql = selectRecovered("AND r.debt_tag = ?");
    return m_db.query(sql, debt).first(readRecovered);
}

std::vector<RecoveredPayment> RecoveredStore::undecidedWithoutName(Amount amount) const {
    static const std::string sql =
        selectRecovered("AND r.run_tag IS NULL AND r.debt_tag IS NULL AND NOT r.dismissed AND i.amount = ?");
    return m_db.query(sql, amount).all(readRecovered);
}

bool RecoveredStore::hasAny() const {
    return m_db.query("SELECT 1 FROM recovered").next();
}

std::int64_t RecoveredStore::countUndecided() const {
    return m_db
        .query("SELECT count(*) FROM recovered CROSS JOIN intent ON id = intent_id "
               "WHERE NOT dismissed AND state = 'paid'")
        .value<std::int64_t>();
}

TransactionId RecoveredStore::apartUpTo(RunId run) const {
    return m_db.query("SELECT apart_up_to FROM run WHERE id = ?", run).value<TransactionId>();
}

} // namespace landfall
