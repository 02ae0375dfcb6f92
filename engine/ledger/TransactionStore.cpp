#include "engine/ledger/TransactionStore.h"

#include "engine/domain/codes/LedgerCodes.h"
#include "engine/ledger/Rows.h"
#include "engine/ledger/Tally.h"

namespace landfall {
namespace {

const std::string isCarried = "id IN (SELECT intent_id FROM carries WHERE txn_id = ?1)";

EventKind eventOf(Outcome outcome) {
    switch (outcome) {
    case Outcome::Landed: return EventKind::Landed;
    case Outcome::Expired: return EventKind::Expired;
    case Outcome::Unknown: break;
    }
    return EventKind::Unknown;
}

/// Proof that bears out a person's verdict corrects nothing.
bool overturns(const Settlement& now, const std::optional<Settlement>& before) {
    return before && before->outcome != Outcome::Unknown &&
           (before->outcome != now.outcome || before->paid() != now.paid());
}

/// Tallies the intents as in flight. False if one is no longer pending as it was read.
bool tallyIfUnchanged(const Database& database, std::span<const Intent> intents, Tally& tally) {
    static const std::string sql = "SELECT id, version, state = 'pending', " + std::string(Tally::columns) +
                                   " FROM intent WHERE id >= ? ORDER BY id";
    std::optional<Query> row;
    IntentId following;
    for (const Intent& intent : intents) {
        // Most are neighbours in the table, and one reading serves all of those.
        if (!row || intent.id != following)
            row.emplace(database.query(sql, intent.id));
        following = intent.id + 1;
        const bool isUnchanged =
            row->next() && row->read<IntentId>() == intent.id && row->read<Version>() == intent.version;
        if (!isUnchanged || !row->read<bool>())
            return false;
        tally.move(*row, IntentState::InFlight);
    }
    return true;
}

} // namespace

TransactionId TransactionStore::nextId() const {
    return m_db.query("SELECT max(id) FROM txn").value<TransactionId>() + 1;
}

void TransactionStore::insert(const NewTransaction& transaction) {
    const TransactionRecord& record = transaction.record;
    const auto outcome = record.settlement ? std::optional(record.settlement->outcome) : std::nullopt;
    m_db.execute("INSERT INTO txn (id, signature, run_id, payer, blockhash, blockhash_slot, last_valid_height, "
                 "build_reason, replaces, fee, intent_count, not_after, signed_at, outcome, credential, transfer_id) "
                 "VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
                 record.id, record.signature, record.run, record.payer, record.lifetime.blockhash, record.lifetime.slot,
                 record.lifetime.lastValidHeight, record.reason, record.replaces, record.fee,
                 transaction.intents.size(), record.notAfter, record.signedAt, outcome, record.credential,
                 record.transferId);
    m_db.execute("INSERT INTO txn_bytes VALUES (?, ?)", record.id, transaction.bytes);
    m_db.insertRows("INSERT INTO carries VALUES ", transaction.intents.size(), 2,
                    [&](Query& row, std::size_t i) { row.bindAll(transaction.intents[i].id, record.id); });
}

std::optional<std::vector<SavedBytes>> TransactionStore::save(std::span<NewTransaction> transactions) {
    require(!m_db.inTransaction(), "bytes are saved only once their commit is the outermost");
    static const std::string putInFlight =
        "UPDATE intent SET state = 'in_flight', txn_id = ?1, version = version + 1, tallied = tallied + 1 WHERE " +
        isCarried;
    Database::Transaction write(m_db);
    if (m_db.query("SELECT 1 FROM ledger WHERE stop_reason IS NOT NULL").next())
        return std::nullopt;
    std::vector<SavedBytes> saved;
    Tally tally;
    for (NewTransaction& each : transactions) {
        each.record.id = nextId();
        const TransactionRecord& record = each.record;
        if (m_quarantines.holds(record.payer) || !tallyIfUnchanged(m_db, each.intents, tally))
            return std::nullopt;
        insert(each);
        m_db.execute(putInFlight, record.id);
        m_events.append(EventKind::Signed, {record.run, record.id}, {.reason = toText(nameOf(record.reason))});
        saved.push_back(SavedBytes(each.bytes));
    }
    tally.write(m_db);
    write.commit();
    return saved;
}

void TransactionStore::recordFound(NewTransaction transaction, const Settlement& settlement, const Act& act) {
    Database::Transaction write(m_db);
    transaction.record.id = nextId();
    transaction.record.settlement = settlement;
    insert(transaction);
    m_events.append(EventKind::Recovered, {transaction.record.run, transaction.record.id}, act);
    transaction.record.settlement.reset();
    require(settle(transaction.record, settlement), "a new row has changed");
    m_db.execute("UPDATE txn SET settled_at = signed_at WHERE id = ?", transaction.record.id);
    write.commit();
}

void TransactionStore::creditToRun(TransactionId id, RunId run) {
    TransactionRecord record = get(id);
    require(record.settlement && record.settlement->paid(), "only a transaction that paid is credited");
    countFee(record, *record.settlement, -1);
    record.run = run;
    countFee(record, *record.settlement, 1);
    m_db.execute("UPDATE txn SET run_id = ?, version = version + 1 WHERE id = ?", run, id);
    markPaid(id);
    stopSuccessors(id);
}

bool TransactionStore::carries(TransactionId id, IntentId intent) const {
    return m_db.query("SELECT 1 FROM carries WHERE intent_id = ? AND txn_id = ?", intent, id).next();
}

void TransactionStore::markPaid(TransactionId id) {
    static const std::string select = "SELECT " + std::string(Tally::columns) +
                                      " FROM carries CROSS JOIN intent ON id = intent_id "
                                      "WHERE state != 'paid' AND carries.txn_id = ?";
    static const std::string update = "UPDATE intent SET version = version + 1, tallied = tallied + 1, "
                                      "state = 'paid', txn_id = ?1, error = NULL, withdrawal = NULL "
                                      "WHERE state != 'paid' AND " +
                                      isCarried;
    Tally tally;
    for (Query row = m_db.query(select, id); row.next();)
        tally.move(row, IntentState::Paid);
    m_db.execute(update, id);
    tally.write(m_db);
}

/// A row that was thought unpaid may have been replaced. Its debt is paid after all, so the newer row must not be.
void TransactionStore::stopSuccessors(TransactionId id) {
    const auto successors =
        m_db.query("SELECT replaced_by FROM intent WHERE replaced_by IS NOT NULL AND " + isCarried, id)
            .column<IntentId>();
    for (const IntentId successor : successors) {
        const int cancelled = m_db.execute("UPDATE intent SET state = 'cancelled', withdrawal = 'replaced', error = ?, "
                                           "version = version + 1 WHERE id = ? "
                                           "AND state IN ('pending', 'held', 'failed', 'cancelled')",
                                           codes::paidByReplacedRow(), successor);
        if (cancelled > 0)
            m_events.append(EventKind::Cancelled, {.intent = successor}, {.reason = codes::paidByReplacedRow()});
        // One that is on its way cannot be called back. Its deadline keeps it from being signed again.
        m_db.execute(
            "UPDATE intent SET not_after = ?, version = version + 1 WHERE id = ? AND state IN ('in_flight', 'unknown')",
            m_events.now(), successor);
    }
}

void TransactionStore::recordAttempt(const Attempt& attempt) {
    m_db.execute("INSERT INTO attempt (txn_id, at, endpoint, result, error_class) VALUES (?, ?, ?, ?, ?)",
                 attempt.transaction, attempt.at, attempt.endpoint, attempt.result, attempt.errorClass);
}

void TransactionStore::recordSighting(TransactionRecord& record, Slot slot, const Reason& detail) {
    Database::Transaction write(m_db);
    if (m_db.execute("UPDATE txn SET sighted_slot = ?, version = version + 1 WHERE id = ? AND version = ?", slot,
                     record.id, record.version) > 0) {
        m_events.append(EventKind::Sighted, {record.run, record.id}, {.reason = detail});
        record.version = record.version + 1;
    }
    record.sightedSlot = slot;
    write.commit();
}

void TransactionStore::recordPlacing(TransactionRecord& order, const QString& transferId, const Reason& detail) {
    Database::Transaction write(m_db);
    // It is only a fact about the order, and no verdict, so the version stays.
    if (m_db.execute("UPDATE txn SET transfer_id = ? WHERE id = ? AND transfer_id IS NULL", transferId, order.id) > 0)
        m_events.append(EventKind::Placed, {order.run, order.id}, {.reason = detail});
    order.transferId = transferId;
    write.commit();
}

bool TransactionStore::settle(const TransactionRecord& record, const Settlement& settlement, const Act& act) {
    Database::Transaction write(m_db);
    const bool onAPersonsWord = settlement.evidence == Evidence::Operator && !settlement.paid();
    const bool current =
        m_db.execute("UPDATE txn SET outcome = ?, evidence = ?, detail = ?, slot = ?, error = ?, settled_at = ?, "
                     "needs_last_look = ?, block_time = coalesce(?, block_time), on_chain = ?, "
                     "version = version + 1 WHERE id = ? AND version = ?",
                     settlement.outcome, settlement.evidence, settlement.detail, settlement.slot, settlement.error,
                     m_events.now(), onAPersonsWord, settlement.blockTime, settlement.onChain, record.id,
                     record.version) > 0;
    if (current) {
        if (record.settlement)
            countFee(record, *record.settlement, -1);
        countFee(record, settlement, 1);
        moveIntents(record, settlement);
        const Reason reason = asLines({act.reason, settlement.detail});
        m_events.append(overturns(settlement, record.settlement) ? EventKind::Corrected : eventOf(settlement.outcome),
                        {record.run, record.id}, {act.actor, reason});
        if (settlement.outcome == Outcome::Unknown)
            m_quarantines.hold(record.payer, codes::outcomeUnknown());
    }
    write.commit();
    return current;
}

void TransactionStore::countFee(const TransactionRecord& record, const Settlement& settlement, int sign) {
    if (settlement.outcome == Outcome::Landed)
        m_db.execute(settlement.paid() ? "UPDATE run SET fees = fees + ? * ? WHERE id = ?"
                                       : "UPDATE run SET failed_fees = failed_fees + ? * ? WHERE id = ?",
                     sign, record.fee, record.run);
}

void TransactionStore::moveIntents(const TransactionRecord& record, const Settlement& settlement) {
    const std::string update = "UPDATE intent SET version = version + 1, ";
    if (settlement.paid()) {
        markPaid(record.id);
        if (record.settlement)
            stopSuccessors(record.id);
        return;
    }
    // An intent that another transaction has paid, or now carries, is not this one's to move.
    const std::string isOurs = " txn_id = ?1 AND " + isCarried;
    const std::string isOpen = " WHERE state IN ('in_flight', 'unknown') AND" + isOurs;
    if (settlement.outcome == Outcome::Unknown) {
        m_db.execute(update + "state = 'unknown'" + isOpen, record.id);
        return;
    }
    if (record.settlement && record.settlement->paid()) {
        const std::string otherPayment = "(SELECT min(t.id) FROM carries c JOIN txn t ON t.id = c.txn_id "
                                         "WHERE c.intent_id = intent.id AND t.outcome = 'landed' AND t.error IS NULL)";
        m_db.execute(update + "txn_id = coalesce(" + otherPayment + ", txn_id) WHERE" + isOurs, record.id);
        m_db.execute(update + "state = 'failed', error = ?2 WHERE state = 'paid' AND" + isOurs, record.id,
                     codes::wasNotPaidAfterAll());
    }
    const bool expired = settlement.outcome == Outcome::Expired;
    const bool byPerson = settlement.evidence == Evidence::Operator || record.settlement;
    const BuildReason reason = byPerson  ? BuildReason::Operator
                               : expired ? BuildReason::Expired
                                         : BuildReason::Repacked;
    m_db.execute(
        update + "state = 'pending', checked_at = NULL, next_reason = ?2, expiries = iif(?3, expiries + 1, 0)" + isOpen,
        record.id, reason, expired);
}

void TransactionStore::passLastLook(const TransactionRecord& record) {
    m_db.execute("UPDATE txn SET needs_last_look = 0, version = version + 1 WHERE id = ? AND version = ?", record.id,
                 record.version);
}

TransactionRecord TransactionStore::get(TransactionId id) const {
    return m_db.query(rows::selectTransactions + "WHERE id = ?", id).first(rows::readTransaction).value();
}

std::optional<TransactionRecord> TransactionStore::find(const Signature& signature) const {
    return m_db.query(rows::selectTransactions + "WHERE signature = ?", signature).first(rows::readTransaction);
}

bool TransactionStore::has(const Signature& signature) const {
    return m_db.query("SELECT 1 FROM txn WHERE signature = ?", signature).next();
}

TransactionRecord TransactionStore::named(const Signature& signature) const {
    const auto record = m_db.query(rows::selectTransactions + "WHERE signature = ?1 OR on_chain = ?1", signature)
                            .first(rows::readTransaction);
    if (record)
        return *record;
    throw Refusal(codes::noSuchTransaction(signature));
}

SavedBytes TransactionStore::bytesOf(TransactionId id) const {
    return SavedBytes(m_db.query("SELECT bytes FROM txn_bytes WHERE txn_id = ?", id).value<Bytes>());
}

std::vector<TransactionRecord> TransactionStore::live(const std::optional<Address>& payer) const {
    return m_db
        .query(rows::selectTransactions + "WHERE outcome IS NULL AND payer = coalesce(?, payer) ORDER BY +id", payer)
        .all(rows::readTransaction);
}

std::vector<Address> TransactionStore::payersWithLive() const {
    return m_db.query("SELECT DISTINCT payer FROM txn WHERE outcome IS NULL").column<Address>();
}

bool TransactionStore::hasLiveOrders(const Address& payer) const {
    return m_db
        .query(
            "SELECT 1 FROM txn INDEXED BY txn_live_order WHERE payer = ? AND outcome IS NULL AND credential IS NOT NULL",
            payer)
        .next();
}

std::vector<TransactionRecord> TransactionStore::ordersPaidBy(const Signature& signature) const {
    return m_db.query(rows::selectTransactions + "WHERE on_chain = ? ORDER BY id", signature)
        .all(rows::readTransaction);
}

bool TransactionStore::hasLive(RunId run) const {
    return m_db.query("SELECT 1 FROM txn WHERE run_id = ? AND settled_at IS NULL", run).next();
}

std::vector<TransactionRecord> TransactionStore::unknown(const std::optional<Address>& payer) const {
    return m_db
        .query(rows::selectTransactions + "WHERE outcome = 'unknown' AND payer = coalesce(?, payer) ORDER BY +id",
               payer)
        .all(rows::readTransaction);
}

std::vector<TransactionRecord> TransactionStore::needingLastLook(const std::optional<Address>& payer) const {
    return m_db
        .query(rows::selectTransactions + "WHERE needs_last_look AND payer = coalesce(?, payer) ORDER BY id", payer)
        .all(rows::readTransaction);
}

std::vector<TransactionRecord> TransactionStore::after(TransactionId id, int limit) const {
    return m_db.query(rows::selectTransactions + "WHERE id > ? ORDER BY id LIMIT ?", id, limit)
        .all(rows::readTransaction);
}

std::vector<TransactionRecord> TransactionStore::carrying(IntentId intent) const {
    return m_db
        .query(rows::selectTransactions + "JOIN carries c ON c.txn_id = t.id WHERE c.intent_id = ? ORDER BY t.id",
               intent)
        .all(rows::readTransaction);
}

std::vector<Attempt> TransactionStore::attemptsOf(TransactionId id) const {
    return m_db.query("SELECT " + rows::attemptColumns + " FROM attempt s WHERE txn_id = ? ORDER BY id", id)
        .all(rows::readAttempt);
}

std::optional<Slot> TransactionStore::newestLandedSlot(const Address& payer) const {
    return m_db.query("SELECT max(slot) FROM txn WHERE outcome = 'landed' AND payer = ? AND credential IS NULL", payer)
        .value<std::optional<Slot>>();
}

} // namespace landfall
