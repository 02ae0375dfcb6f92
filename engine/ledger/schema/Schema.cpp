#include "engine/ledger/schema/Schema.h"

#include "engine/ledger/schema/Formats.h"

namespace landfall {
namespace {

std::string stepOf(std::initializer_list<const char*> parts) {
    std::string sql;
    for (const char* part : parts)
        sql += part;
    return sql;
}

} // namespace

std::vector<std::string> schemaSteps() {
    using namespace schema;
    const std::string toFormat1 = stepOf({format1Payments, format1Invariants, format1Totals, format1Api});
    const std::string toFormat2 = stepOf({
        format2Totals,
        format2Queue,
        format2Debts,
        format2Costs,
        format2Api,
        format2Particulars,
        format2Payees,
        format2Webhooks,
        format2Controls,
        format2Orders,
    });
    return {toFormat1, toFormat2};
}

void migrate(Database& database, const std::vector<std::string>& steps) {
    Database::Transaction transaction(database);
    // Read inside the transaction, since another process may have just taken the same steps.
    const auto format = database.query("PRAGMA user_version").value<std::size_t>();
    for (std::size_t step = format; step < steps.size(); ++step)
        database.executeScript(steps[step]);
    database.executeScript("PRAGMA application_id = " + std::to_string(ledgerApplicationId) +
                           "; PRAGMA user_version = " + std::to_string(steps.size()));
    transaction.commit();
}

} // namespace landfall
