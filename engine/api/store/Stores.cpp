#include "engine/api/store/Stores.h"

#include "engine/ledger/Rows.h"

namespace landfall::api {

std::function<void(Commit&)> onStores(std::function<void(Stores&)> change) {
    return [change = std::move(change)](const Commit& commit) {
        Stores stores(commit);
        change(stores);
    };
}

std::int64_t Stores::pausedWallets() const {
    return std::ranges::count_if(ledger.runs.withPendingIntents(),
                                 [](const Run& run) { return run.kind == RunKind::Api && !run.pauseReason.isEmpty(); });
}

WalletPace Stores::paceOf(const Address& payer) const {
    constexpr int newestTransactions = 1000;
    static const std::string runs = "(SELECT id FROM run WHERE payer = ?1 AND kind = 'api')";
    static const std::string open = "SELECT id FROM intent INDEXED BY intent_by_state WHERE run_id IN " + runs +
                                    " AND state IN ('held', 'pending', 'unknown') AND " + rows::isIndexedByState +
                                    " UNION ALL " + rows::idsInFlight + " AND txn.run_id IN " + runs;
    const auto oldest = ledger.db.query("SELECT min(id) FROM (" + open + ')', payer).value<std::optional<IntentId>>();
    WalletPace pace;
    pace.waitingSince =
        ledger.db
            .query(
                "SELECT coalesce((SELECT max(created_at) FROM api_transfer WHERE intent_id = ?1 AND batch_id IS NULL), "
                "(SELECT created_at FROM api_recipient JOIN api_batch b ON b.id = batch_id WHERE intent_id = ?1))",
                oldest)
            .value<std::optional<Timestamp>>();
    const auto milliseconds =
        ledger.db
            .query(
                "SELECT CAST(avg(settled_at - signed_at) AS INTEGER) FROM txn WHERE id > (SELECT max(id) FROM txn) - ? "
                "AND +payer = ? AND outcome = 'landed' AND EXISTS (SELECT 1 FROM attempt WHERE txn_id = txn.id)",
                newestTransactions, payer)
            .value<std::optional<std::int64_t>>();
    if (milliseconds)
        pace.toFinality = Duration(*milliseconds);
    return pace;
}

Tallies Stores::tallies() const {
    const auto countBy = [this](const std::string& label, const std::string& table) {
        std::map<QString, std::int64_t> counts;
        Query row = ledger.db.query("SELECT " + label + " FROM " + table);
        while (row.next()) // Counted here, since GROUP BY would sort every row in memory.
            ++counts[row.read<QString>()];
        return counts;
    };
    return {countBy("iif(outcome = 'landed', iif(error IS NULL, 'paid', 'failed'), coalesce(outcome, 'live'))", "txn"),
            countBy("coalesce(error_class, 'none')", "attempt"),
            countBy("status", "api_collection WHERE status IS NOT NULL")};
}

} // namespace landfall::api
