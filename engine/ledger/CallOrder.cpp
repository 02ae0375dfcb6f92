#include "engine/ledger/CallOrder.h"

namespace landfall {

void setPredecessor(Ledger& ledger, const QString& reference, const QString& follows) {
    const std::string theCall = "FROM intent WHERE reference = ?1 AND call IS NOT NULL";
    if (follows.isEmpty())
        ledger.db.execute("DELETE FROM call_order WHERE intent_id IN (SELECT id " + theCall + ")", reference);
    else
        ledger.db.execute("INSERT OR REPLACE INTO call_order SELECT id, ?2 " + theCall, reference, follows);
}

std::optional<Intent> predecessorOf(const Ledger& ledger, IntentId call) {
    const auto follows = ledger.db.query("SELECT follows FROM call_order WHERE intent_id = ?", call).value<QString>();
    return follows.isEmpty() ? std::nullopt : ledger.intents.findCall(follows);
}

} // namespace landfall
