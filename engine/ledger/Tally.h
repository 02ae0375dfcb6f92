#pragma once

#include "engine/domain/Records.h"
#include "engine/ledger/Database.h"

#include <map>

namespace landfall {

/// Changes to the totals of runs, summed in memory for the three writes that every payment goes through.
/// An update that uses it must raise each row's `tallied`, or a trigger counts the row again.
class Tally {
public:
    void add(RunId run, AssetId asset, IntentState state, Amount amount);
    /// Takes an intent from the next columns of the row, which are `columns`, and moves it to another state.
    void move(Query& row, IntentState to);
    void write(Database& database) const;

    static constexpr const char* columns = "run_id, asset_id, state, amount";

private:
    /// The ledger sums amounts in 32-bit halves, which cannot overflow.
    struct Change {
        std::int64_t count = 0;
        std::int64_t high = 0;
        std::int64_t low = 0;

        void include(Amount amount, std::int64_t sign);
    };

    std::map<std::tuple<RunId, AssetId, IntentState>, Change> m_changes;
};

} // namespace landfall
