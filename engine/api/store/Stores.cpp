#include "engine/api/store/Stores.h"

namespace landfall::api {

std::function<void(Commit&)> onStores(std::function<void(Stores&)> change) {
    return [change = std::move(change)](const Commit& commit) {
        Stores stores(commit);
        change(stores);
    };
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
