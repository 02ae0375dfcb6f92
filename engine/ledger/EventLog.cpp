#include "engine/ledger/EventLog.h"

namespace landfall {
namespace {

const std::string selectEvents = "SELECT e.id, e.at, e.kind, e.actor, e.reason, e.run_id, e.txn_id, e.intent_id, "
                                 "e.account, t.signature FROM event e LEFT JOIN txn t ON t.id = e.txn_id ";

Event readEvent(Query& row) {
    Event event;
    Subject& subject = event.subject;
    row.readInto(event.id, event.at, event.kind, event.act.actor, event.act.reason, subject.run, subject.transaction,
                 subject.intent, subject.account, event.signature);
    return event;
}

} // namespace

void EventLog::append(EventKind kind, const Subject& subject, const Act& act) {
    m_db.execute("INSERT INTO event (at, kind, actor, reason, run_id, txn_id, intent_id, account) "
                 "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                 now(), kind, act.actor, act.reason, subject.run, subject.transaction, subject.intent, subject.account);
}

EventId EventLog::last() const {
    return m_db.query("SELECT max(id) FROM event").value<EventId>();
}

std::vector<Event> EventLog::after(EventId id, int limit) const {
    return m_db.query(selectEvents + "WHERE e.id > ? ORDER BY e.id LIMIT ?", id, limit).all(readEvent);
}

std::vector<Event> EventLog::of(TransactionId transaction) const {
    return m_db.query(selectEvents + "WHERE e.txn_id = ? ORDER BY e.id", transaction).all(readEvent);
}

std::vector<Event> EventLog::of(IntentId intent) const {
    return m_db.query(selectEvents + "WHERE e.intent_id = ? ORDER BY e.id", intent).all(readEvent);
}

QString EventLog::lastActorOf(EventKind kind, RunId run) const {
    return m_db.query("SELECT actor FROM event WHERE kind = ? AND run_id = ? ORDER BY id DESC LIMIT 1", kind, run)
        .value<QString>();
}

} // namespace landfall
