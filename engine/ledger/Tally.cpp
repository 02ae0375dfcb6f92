#include "engine/ledger/Tally.h"

namespace landfall {

void Tally::Change::include(Amount amount, std::int64_t sign) {
    count += sign;
    high += sign * static_cast<std::uint32_t>(amount.value >> 32U);
    low += sign * static_cast<std::uint32_t>(amount.value);
}

void Tally::add(RunId run, AssetId asset, IntentState state, Amount amount) {
    m_changes[{run, asset, state}].include(amount, 1);
}

void Tally::move(Query& row, IntentState to) {
    const auto run = row.read<RunId>();
    const auto asset = row.read<AssetId>();
    const auto from = row.read<IntentState>();
    const auto amount = row.read<Amount>();
    m_changes[{run, asset, from}].include(amount, -1);
    add(run, asset, to, amount);
}

void Tally::write(Database& database) const {
    require(database.inTransaction(), "totals change together with their intents");
    for (const auto& [place, change] : m_changes) {
        const auto& [run, asset, state] = place;
        database.execute("INSERT INTO total VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET "
                         "count = count + excluded.count, high = high + excluded.high, low = low + excluded.low",
                         run, asset, state, change.count, change.high, change.low);
    }
}

} // namespace landfall
