#include "engine/ledger/Lookups.h"

#include "engine/ledger/Rows.h"

namespace landfall {

std::vector<TransactionRecord> onceUnknown(const Ledger& ledger, const Address& payer, Timestamp since) {
    // The event of the first one precedes its quarantine by a moment.
    return ledger.db
        .query(
            rows::selectTransactions +
                "WHERE payer = ? AND id IN (SELECT txn_id FROM event WHERE kind = 'unknown' AND at >= ?) ORDER BY id",
            payer, since - 1s)
        .all(rows::readTransaction);
}

std::vector<Asset> tokensIn(const Ledger& ledger) {
    return ledger.db.query("SELECT " + rows::assetColumns + " FROM asset a WHERE mint IS NOT NULL ORDER BY id")
        .all(rows::readAsset);
}

} // namespace landfall
