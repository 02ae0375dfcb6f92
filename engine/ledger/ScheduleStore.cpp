#include "engine/ledger/ScheduleStore.h"

#include "engine/ledger/Rows.h"

namespace landfall {
namespace {

const std::string scheduleColumns =
    "id, wallet_id, counterparty_id, account_id, destination, mint, amount, period_hours, status, first_at, "
    "token_account, metadata_uri, plan_id, subscription_id, period, due_at, retry_at, paid_until, activated_at, canceled_at, "
    "created_at, updated_at, key, day_of_month, token";
const std::string selectSchedules = "SELECT " + scheduleColumns + " FROM api_schedule ";

const std::string selectCollections =
    "SELECT c.id, c.schedule_id, c.period, c.transfer_id, c.mint, c.amount, c.due_at, "
    "c.created_at, c.status, c.error FROM api_collection c ";

/// Calls `visit` with the fields of a schedule in the order of its columns.
template <class Row, class Visit>
void visitSchedule(Row& row, Visit visit) {
    auto& terms = row.terms;
    visit(row.id, terms.wallet, terms.counterparty, terms.account, terms.destination, terms.mint, terms.amount,
          terms.periodHours, row.status, row.firstAt, row.tokenAccount, row.metadataUri, row.plan, row.subscription,
          row.period, row.dueAt, row.retryAt, row.paidUntil, row.activatedAt, row.canceledAt, row.createdAt,
          row.updatedAt, row.key, terms.dayOfMonth, row.token);
}

Schedule readSchedule(Query& row) {
    Schedule schedule;
    visitSchedule(schedule, [&](auto&... fields) { row.readInto(fields...); });
    return schedule;
}

Collection readCollection(Query& row) {
    Collection collection;
    row.readInto(collection.id, collection.schedule, collection.period, collection.transfer, collection.mint,
                 collection.amount, collection.dueAt, collection.createdAt, collection.status, collection.error);
    return collection;
}

} // namespace

void ScheduleStore::put(const Schedule& schedule) {
    visitSchedule(schedule, [&](const auto&... fields) {
        m_db.execute("INSERT OR REPLACE INTO api_schedule (" + scheduleColumns +
                         ") VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
                     fields...);
    });
}

void ScheduleStore::addPeriod(const Schedule& schedule, IntentId intent) {
    m_db.execute("INSERT INTO api_period VALUES (?, ?, ?, ?)", schedule.id, schedule.period, intent, schedule.dueAt);
}

void ScheduleStore::add(const Collection& collection) {
    m_db.execute("INSERT INTO api_collection VALUES (?,?,?,?,?,?,?,?,?,?)", collection.id, collection.schedule,
                 collection.period, collection.transfer, collection.mint, collection.amount, collection.dueAt,
                 collection.createdAt, collection.status, collection.error);
}

void ScheduleStore::markSkipped(const QString& collection, const Reason& reason) {
    m_db.execute("UPDATE api_collection SET status = 'skipped', error = ? WHERE id = ?", reason, collection);
}

Address ScheduleReader::payerOf(const Schedule& schedule) const {
    return m_read.query("SELECT address FROM api_wallet WHERE id = ?", schedule.terms.wallet).value<Address>();
}

std::optional<Schedule> ScheduleReader::find(const QString& id) const {
    return m_read.query(selectSchedules + "WHERE id = ?", id).first(readSchedule);
}

std::vector<Schedule> ScheduleReader::byNextDue() const {
    return m_read.query(selectSchedules + "ORDER BY iif(status = 'active', due_at, NULL) NULLS LAST, id DESC")
        .all(readSchedule);
}

std::map<QString, std::int64_t> ScheduleReader::skippedPeriods() const {
    std::map<QString, std::int64_t> counts;
    for (Query row = m_read.query("SELECT schedule_id FROM api_collection WHERE status = 'skipped'"); row.next();)
        ++counts[row.read<QString>()];
    return counts;
}

QStringList ScheduleReader::needingWork(Timestamp now) const {
    const auto ids =
        m_read
            .query("SELECT s.id FROM api_schedule s LEFT JOIN api_period p ON schedule_id = s.id AND number = period "
                   "LEFT JOIN intent i ON i.id = p.intent_id WHERE i.state IN ('paid', 'cancelled') "
                   "OR (s.status = 'active' AND coalesce(i.state, 'failed') = 'failed' AND s.due_at <= ?1 "
                   "AND coalesce(retry_at, 0) <= ?1) ORDER BY s.due_at",
                   now)
            .column<QString>();
    return {ids.begin(), ids.end()};
}

std::optional<Period> ScheduleReader::periodOf(const Schedule& schedule) const {
    return m_read
        .query("SELECT " + rows::intentColumns +
                   ", p.due_at FROM api_period p JOIN intent i ON i.id = p.intent_id "
                   "JOIN asset a ON a.id = i.asset_id WHERE schedule_id = ? AND number = ?",
               schedule.id, schedule.period)
        .first([](Query& row) {
            return Period{rows::readIntent(row), row.read<Timestamp>()};
        });
}

std::optional<Collection> ScheduleReader::findCollection(const QString& id) const {
    return m_read.query(selectCollections + "WHERE c.id = ?", id).first(readCollection);
}

std::optional<Collection> ScheduleReader::lastQueued(const Schedule& schedule) const {
    return m_read
        .query(selectCollections +
                   "WHERE c.schedule_id = ? AND c.period = ? AND c.transfer_id IS NOT NULL ORDER BY c.rowid DESC",
               schedule.id, schedule.period)
        .first(readCollection);
}

} // namespace landfall
