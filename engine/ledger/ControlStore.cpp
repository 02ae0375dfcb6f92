#include "engine/ledger/ControlStore.h"

#include "engine/core/Sha256.h"
#include "engine/domain/ControlsJson.h"
#include "engine/domain/Order.h"
#include "engine/domain/codes/ControlCodes.h"
#include "engine/ledger/Rows.h"

namespace landfall {
namespace {

// Amounts are summed in 32-bit halves, which cannot overflow. ?1 is the account, ?2 the token, ?3 the mint, and ?4
// whether that stands for SOL.
const std::string selectSpent = "SELECT sum((i.amount >> 32) & 0xffffffff), sum(i.amount & 0xffffffff) FROM run r ";
const std::string isInScope = " WHERE r.payer = coalesce(?1, r.payer) AND (?2 IS NULL OR i.token = ?2) "
                              "AND i.asset_id IN (SELECT id FROM asset WHERE mint = ?3 OR (?4 AND mint IS NULL)) AND ";
const std::string selectWaiting = selectSpent + "CROSS JOIN intent i INDEXED BY intent_by_state ON i.run_id = r.id" +
                                  isInScope + rows::isIndexedByState +
                                  " AND i.state IN ('unknown', iif(?5, 'pending', ''), iif(?5, 'held', ''))";
const std::string selectCarried = selectSpent +
                                  "CROSS JOIN txn t INDEXED BY txn_by_run ON t.run_id = r.id "
                                  "CROSS JOIN carries c ON c.txn_id = t.id CROSS JOIN intent i ON i.id = c.intent_id" +
                                  isInScope;
const std::string selectInFlight = selectCarried + "t.settled_at IS NULL AND i.state = 'in_flight'";
const std::string selectPaid = selectCarried + "t.settled_at >= ?5 AND t.outcome = 'landed' AND t.error IS NULL";

template <class... More>
Total sumUnder(const Database& database, const std::string& sql, const PolicyScope& scope, const More&... more) {
    Query row = database.query(sql, scope.account, scope.token, scope.mint, scope.mint == mintOfSol, more...);
    row.next();
    return rows::readSum(row);
}

} // namespace

void ControlStore::replace(const Controls& controls, const Act& act) {
    const std::string document = jsonOf(controls);
    Database::Transaction write(m_db);
    m_db.execute("INSERT INTO controls (digest, document) VALUES (?, ?)", sha256(document), document);
    m_events.append(EventKind::Configured, {}, act);
    write.commit();
}

void ControlStore::stopSigning(const Act& act) {
    const Reason reason = asLines({codes::signingStopped(printable(act.actor)), act.reason});
    Database::Transaction write(m_db);
    if (m_db.execute("UPDATE ledger SET stop_reason = ? WHERE stop_reason IS NULL", reason) > 0)
        m_events.append(EventKind::Paused, {}, {act.actor, reason});
    write.commit();
}

void ControlStore::startSigning(const Act& act) {
    Database::Transaction write(m_db);
    if (m_db.execute("UPDATE ledger SET stop_reason = NULL WHERE stop_reason IS NOT NULL") > 0)
        m_events.append(EventKind::Resumed, {}, {act.actor, asLines({codes::signingStarted(), act.reason})});
    write.commit();
}

const Controls& ControlStore::current() const {
    Query newest = m_db.query("SELECT id, digest FROM controls ORDER BY id DESC LIMIT 1");
    std::optional<ControlsId> id;
    Bytes digest;
    if (newest.next())
        newest.readInto(id, digest);
    // An id alone could be that of a commit which was rolled back.
    if (digest != m_cachedDigest) {
        m_cached = at(id);
        m_cachedDigest = digest;
    }
    return m_cached;
}

std::optional<ControlsId> ControlStore::currentId() const {
    return m_db.query("SELECT max(id) FROM controls").value<std::optional<ControlsId>>();
}

Controls ControlStore::at(std::optional<ControlsId> id) const {
    if (!id)
        return {};
    return controlsFromJson(asChars(m_db.query("SELECT document FROM controls WHERE id = ?", id).value<Bytes>()));
}

Reason ControlStore::whyStopped() const {
    return m_db.query("SELECT stop_reason FROM ledger").value<Reason>();
}

Total ControlStore::spentUnder(const Policy& policy, Counting counting) const {
    const Database::Snapshot snapshot(m_db);
    const Timestamp since = m_events.now() - std::chrono::hours(policy.periodHours);
    return sumUnder(m_db, selectWaiting, policy.scope, counting == Counting::AllThatIsOwed) +
           sumUnder(m_db, selectInFlight, policy.scope) + sumUnder(m_db, selectPaid, policy.scope, since);
}

} // namespace landfall
