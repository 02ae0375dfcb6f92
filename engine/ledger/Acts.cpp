#include "engine/ledger/Acts.h"

namespace landfall {
namespace {

const std::string selectActs =
    "SELECT e.id, e.at, e.kind, e.actor, e.reason, e.run_id, e.txn_id, e.intent_id, e.account, "
    "(SELECT signature FROM txn WHERE id = e.txn_id), r.name FROM event e LEFT JOIN run r ON r.id = e.run_id "
    "WHERE (e.actor != ? OR e.kind IN ('created', 'paused', 'resumed', 'quarantined', 'corrected', 'configured')) "
    "AND NOT (e.kind = 'imported' AND r.kind IS 'api') ORDER BY e.id DESC";

bool isPartOf(const RecordedAct& act, const Event& older) {
    const Event& newest = act.event;
    return newest.subject.intent && older.subject.intent && older.id + act.events == newest.id &&
           older.subject.run == newest.subject.run && older.kind == newest.kind &&
           older.act.actor == newest.act.actor && older.act.reason == newest.act.reason;
}

} // namespace

std::vector<RecordedAct> actsIn(const Ledger& ledger, std::size_t limit) {
    std::vector<RecordedAct> acts;
    for (Query row = ledger.db.query(selectActs, Act().actor); row.next();) {
        RecordedAct act;
        Event& event = act.event;
        Subject& subject = event.subject;
        row.readInto(event.id, event.at, event.kind, event.act.actor, event.act.reason, subject.run,
                     subject.transaction, subject.intent, subject.account, event.signature, act.run);
        if (!acts.empty() && isPartOf(acts.back(), event))
            ++acts.back().events;
        else if (acts.size() < limit)
            acts.push_back(std::move(act));
        else
            break;
    }
    return acts;
}

} // namespace landfall
