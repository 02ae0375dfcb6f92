#include "engine/ledger/Costs.h"

#include "engine/ledger/Rows.h"
#include "engine/solana/Message.h"

namespace landfall {
namespace {

/// How many of the transactions signed around an expired one show whether its fee was the cause.
constexpr std::int64_t neighboursCompared = 128;

} // namespace

std::optional<LandingFee> lastLandingFee(const Ledger& ledger, Timestamp since) {
    const auto newest = ledger.db
                            .query("SELECT id FROM txn INDEXED BY txn_landed_after_expiry "
                                   "WHERE build_reason = 'expired' AND outcome = 'landed' AND fee > ? "
                                   "ORDER BY id DESC LIMIT 1",
                                   signatureFee)
                            .value<std::optional<TransactionId>>();
    if (!newest)
        return std::nullopt;
    const TransactionRecord raised = ledger.transactions.get(*newest);
    if (raised.settledAt < since || !raised.replaces || !raised.settlement->slot)
        return std::nullopt;

    // Transactions also get lost at random. If most of the cheaper ones landed, the higher fee was not what it took.
    const TransactionRecord expired = ledger.transactions.get(*raised.replaces);
    const bool cheaperOnesLanded = ledger.db
                                       .query("SELECT sum(outcome = 'landed') > sum(outcome = 'expired') FROM txn "
                                              "WHERE id BETWEEN ?1 AND ?1 + ?2 AND fee < ?3",
                                              expired.id, neighboursCompared, raised.fee)
                                       .value<bool>();
    return LandingFee{cheaperOnesLanded ? expired.fee : raised.fee, *raised.settlement->slot};
}

Total promisedFunds(const Ledger& ledger, const Address& payer, const Asset& asset, std::optional<RunId> exceptRun) {
    static const std::string sql =
        "SELECT " + rows::assetColumns +
        ", high, low FROM run r CROSS JOIN total t ON t.run_id = r.id CROSS JOIN asset a ON a.id = t.asset_id "
        "WHERE r.payer = ? AND r.id IS NOT ? AND count > 0 "
        "AND (state = 'held') + (state = 'pending') + (state = 'in_flight')"; // IN would build a table each time.
    Total promised;
    Query row = ledger.db.query(sql, payer, exceptRun);
    while (row.next()) {
        if (rows::readAsset(row) == asset)
            promised += rows::readSum(row);
    }
    return promised;
}

void chargeRentOnce(Ledger& ledger, TransactionId transaction) {
    if (!ledger.db.query("SELECT 1 FROM intent INDEXED BY intent_with_rent WHERE rent > 0").next())
        return;
    const std::vector<IntentId> openers =
        ledger.db
            .query("SELECT min(id) FROM carries CROSS JOIN intent ON id = intent_id "
                   "WHERE carries.txn_id = ? AND rent > 0 AND state != 'paid' GROUP BY token_account",
                   transaction)
            .column<IntentId>();
    for (const IntentId opener : openers)
        ledger.db.execute("UPDATE intent SET rent = 0 WHERE rent > 0 AND state != 'paid' AND id != ?1 "
                          "AND token_account = (SELECT token_account FROM intent WHERE id = ?1)",
                          opener);
}

void repackPending(Ledger& ledger, RunId run, std::optional<PackingId> packing) {
    ledger.db.execute("UPDATE intent INDEXED BY intent_by_state SET packing_id = ?1, version = version + 1 "
                      "WHERE run_id = ?2 AND state IN ('pending', 'held') AND packing_id IS NOT ?1 AND " +
                          rows::isIndexedByState,
                      packing, run);
}

} // namespace landfall
