#include "engine/api/store/Schedules.h"

#include "engine/api/store/Rows.h"

namespace landfall::api {

Listing<Schedule> ScheduleLists::list(const ScheduleFilter& filter, const Page& page) const {
    Conditions conditions;
    conditions.among("wallet_id", page.wallets);
    conditions.narrow("wallet_id = ?", filter.wallet);
    conditions.narrow("counterparty_id = ?", filter.counterparty);
    conditions.narrow("status = ?", filter.status);
    const auto read = [this](Query& row) { return find(row.read<QString>()).value(); };
    return conditions.list(m_db, "SELECT id FROM api_schedule", "FROM api_schedule", "id DESC", page, read);
}

Listing<Collection> ScheduleLists::collections(const QString& subscription, const QString& status,
                                               const Page& page) const {
    const std::string from = "FROM api_collection c LEFT JOIN api_transfer x ON x.id = c.transfer_id " + transferJoins;
    Conditions conditions;
    conditions.add("c.schedule_id = (SELECT id FROM api_schedule WHERE subscription_id = ?)", subscription);
    conditions.narrow("coalesce(c.status, " + transferStatus + ") = ?", status);
    const auto read = [this](Query& row) { return findCollection(row.read<QString>()).value(); };
    return conditions.list(m_db, "SELECT c.id " + from, from, "c.rowid DESC", page, read);
}

} // namespace landfall::api
