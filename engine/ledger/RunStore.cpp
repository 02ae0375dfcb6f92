#include "engine/ledger/RunStore.h"

#include "engine/domain/codes/LedgerCodes.h"
#include "engine/ledger/Rows.h"

namespace landfall {
namespace {

const std::string selectRuns =
    "SELECT id, name, kind, payer, fingerprint, allow_repeat, created_at, pause_reason, paused_by, request, "
    "trial_last, has_invoices, waits_for, delegate FROM run ";

Run readRun(Query& row) {
    Run run;
    row.readInto(run.id, run.name, run.kind, run.payer, run.fingerprint, run.allowRepeat, run.createdAt,
                 run.pauseReason, run.pausedBy, run.request, run.trialLast, run.hasInvoices, run.waitsFor,
                 run.delegate);
    return run;
}

AssetTotal readTotal(Query& row) {
    AssetTotal total{rows::readAsset(row)};
    row.readInto(total.state, total.count);
    total.amount = rows::readSum(row);
    total.transferFees = rows::readSum(row);
    return total;
}

template <class Parameter>
Totals totalsWhere(const Database& database, const std::string& condition, const Parameter& parameter) {
    const Database::Snapshot snapshot(database);
    Totals totals;
    totals.parts = database
                       .query("SELECT " + rows::assetColumns +
                                  ", state, sum(count), sum(high), sum(low), sum(withheld_high), sum(withheld_low) "
                                  "FROM run r CROSS JOIN total t ON r.id = t.run_id JOIN asset a ON a.id = t.asset_id "
                                  "LEFT JOIN cost c ON state = 'paid' AND c.run_id = r.id AND c.asset_id = a.id "
                                  "WHERE count > 0 AND " +
                                  condition + " GROUP BY t.asset_id, state",
                              parameter)
                       .all(readTotal);
    Query fees =
        database.query("SELECT sum(fees), sum(failed_fees), sum((SELECT sum(rent) FROM cost WHERE run_id = r.id)) "
                       "FROM run r WHERE " +
                           condition,
                       parameter);
    fees.next();
    totals.fees = fees.read<Lamports>();
    totals.failedFees = fees.read<Lamports>();
    totals.rent = fees.read<Lamports>();
    return totals;
}

} // namespace

RunId RunStore::put(const Run& run) {
    m_db.execute("INSERT INTO run (name, kind, payer, fingerprint, allow_repeat, has_invoices, created_at, delegate) "
                 "VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (name) DO UPDATE SET fingerprint = excluded.fingerprint, "
                 "allow_repeat = allow_repeat OR excluded.allow_repeat, delegate = excluded.delegate, "
                 "has_invoices = coalesce(excluded.has_invoices, has_invoices)",
                 run.name, run.kind, run.payer, run.fingerprint, run.allowRepeat, run.hasInvoices, m_events.now(),
                 run.delegate);
    return find(run.name)->id;
}

void RunStore::pause(RunId run, const Act& act) {
    const QString person = act.actor == Act().actor ? QString() : act.actor;
    Database::Transaction transaction(m_db);
    const int changed = m_db.execute("UPDATE run SET pause_reason = ?1, paused_by = ?2 WHERE id = ?3 AND "
                                     "(pause_reason IS NULL OR (paused_by IS NULL AND ?2 IS NOT NULL))",
                                     act.reason, person, run);
    if (changed > 0)
        m_events.append(EventKind::Paused, {run}, act);
    transaction.commit();
}

void RunStore::pauseAssetOf(const Intent& intent, const Reason& reason) {
    Database::Transaction transaction(m_db);
    const int added = m_db.execute(
        "INSERT OR IGNORE INTO paused_asset SELECT run_id, asset_id, ? FROM intent WHERE id = ?", reason, intent.id);
    if (added > 0)
        m_events.append(EventKind::Paused, {intent.run}, {.reason = reason});
    transaction.commit();
}

void RunStore::resume(RunId run, const Act& act) {
    Database::Transaction transaction(m_db);
    const int assets = m_db.execute("DELETE FROM paused_asset WHERE run_id = ?", run);
    const int runs = m_db.execute(
        "UPDATE run SET pause_reason = NULL, paused_by = NULL WHERE id = ? AND pause_reason IS NOT NULL", run);
    if (runs > 0)
        m_db.execute("UPDATE intent INDEXED BY intent_by_state SET expiries = 0, version = version + 1 "
                     "WHERE run_id = ? AND state = 'pending' AND expiries > 0 AND " +
                         rows::isIndexedByState,
                     run);
    if (runs + assets > 0) {
        forgetChecks(run);
        m_events.append(EventKind::Resumed, {run}, act);
    }
    transaction.commit();
}

void RunStore::request(RunId run, std::optional<IntentId> trialLast, const Act& act) {
    Database::Transaction transaction(m_db);
    resume(run, act);
    if (get(run).request)
        forgetChecks(run);
    m_db.execute("UPDATE ledger SET requests = requests + 1");
    m_db.execute("UPDATE run SET request = ?, trial_last = ? WHERE id = ?", lastRequest(), trialLast, run);
    transaction.commit();
}

void RunStore::forgetChecks(RunId run) {
    m_db.execute("UPDATE intent INDEXED BY intent_by_state SET checked_at = NULL "
                 "WHERE run_id = ? AND state = 'pending' AND checked_at NOTNULL AND " +
                     rows::isIndexedByState,
                 run);
}

void RunStore::awaitRequest(RunId run) {
    m_db.execute("UPDATE run SET request = NULL WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM total "
                 "WHERE run_id = ?1 AND state IN ('pending', 'in_flight') AND count > 0)",
                 run);
}

std::int64_t RunStore::lastRequest() const {
    return m_db.query("SELECT requests FROM ledger").value<std::int64_t>();
}

Reason RunStore::whyAssetsArePaused(RunId run) const {
    return asLines(m_db.query("SELECT DISTINCT reason FROM paused_asset WHERE run_id = ?", run).column<Reason>());
}

std::vector<Run> RunStore::all() const {
    return m_db.query(selectRuns + "ORDER BY id").all(readRun);
}

Run RunStore::get(RunId id) const {
    return m_db.query(selectRuns + "WHERE id = ?", id).first(readRun).value();
}

std::optional<Run> RunStore::find(const QString& name) const {
    static const std::string sql = selectRuns + "WHERE name = ?";
    return m_db.query(sql, name).first(readRun);
}

Run RunStore::named(const QString& name) const {
    if (const auto run = find(name))
        return *run;
    Reasons newest;
    for (const QString& each : m_db.query("SELECT name FROM run ORDER BY id DESC LIMIT 10").column<QString>())
        newest.push_back(printable(each));
    throw Refusal(codes::noSuchRun(printable(name), newest.empty() ? codes::noRuns() : asList(newest)));
}

std::vector<Run> RunStore::withPendingIntents(const std::optional<Address>& payer) const {
    static const std::string sql = selectRuns +
                                   "WHERE id IN (SELECT run_id FROM total "
                                   "WHERE state = 'pending' AND count > 0) AND payer = coalesce(?, payer) ORDER BY id";
    return m_db.query(sql, payer).all(readRun);
}

std::vector<Run> RunStore::withUnsentIntents() const {
    static const std::string sql =
        selectRuns +
        "WHERE id IN (SELECT run_id FROM total WHERE state IN ('pending', 'held') AND count > 0) ORDER BY id";
    return m_db.query(sql).all(readRun);
}

Totals RunStore::totals(std::optional<RunId> run) const {
    return totalsWhere(m_db, run ? "r.id = ?" : "? IS NULL", run);
}

Totals RunStore::totalsOf(const Address& payer) const {
    return totalsWhere(m_db, "r.payer = ?", payer);
}

std::optional<Timestamp> RunStore::lastSettledAt(RunId run) const {
    return m_db.query("SELECT max(settled_at) FROM txn WHERE run_id = ?", run).value<std::optional<Timestamp>>();
}

Timestamp RunStore::lastActiveAt(RunId run) const {
    return m_db
        .query("SELECT max(coalesce(imported_at, created_at), "
               "coalesce((SELECT max(signed_at) FROM txn WHERE run_id = ?1), 0)) FROM run WHERE id = ?1",
               run)
        .value<Timestamp>();
}

void RunStore::addFile(RunId run, ByteView digest) {
    if (!digest.empty())
        m_db.execute("INSERT OR IGNORE INTO run_file VALUES (?, ?)", digest, run);
}

void RunStore::noteImport(RunId run) {
    m_db.execute("UPDATE run SET imported_at = ? WHERE id = ?", m_events.now(), run);
}

std::vector<RunId> RunStore::paidFrom(ByteView digest) const {
    return m_db.query("SELECT run_id FROM run_file WHERE digest = ?", digest).column<RunId>();
}

} // namespace landfall
