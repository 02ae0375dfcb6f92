#include "engine/ledger/PaidInPeriod.h"

namespace landfall {

std::vector<std::pair<Signature, std::optional<Slot>>> transactionsPaidIn(const Ledger& ledger, const Address& account,
                                                                          const Asset& asset, const DateRange& period) {
    Query row = ledger.db.query(
        "SELECT coalesce(t.on_chain, t.signature), t.slot FROM txn t CROSS JOIN run r ON r.id = t.run_id "
        "WHERE r.payer = ?1 AND t.outcome = 'landed' AND t.error IS NULL "
        "AND (?3 IS NULL OR coalesce(t.block_time, t.settled_at) >= ?3) "
        "AND (?4 IS NULL OR coalesce(t.block_time, t.settled_at) < ?4) "
        "AND EXISTS (SELECT 1 FROM carries c CROSS JOIN intent i ON i.id = c.intent_id "
        "CROSS JOIN asset a ON a.id = i.asset_id WHERE c.txn_id = t.id AND a.mint IS ?2) ORDER BY t.id",
        account, asset.mint(), period.from, period.until);
    std::vector<std::pair<Signature, std::optional<Slot>>> paid;
    while (row.next()) {
        auto& [signature, slot] = paid.emplace_back();
        row.readInto(signature, slot);
    }
    return paid;
}

} // namespace landfall
