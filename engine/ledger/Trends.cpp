#include "engine/ledger/Trends.h"

namespace landfall {
namespace {

constexpr Duration rateWindow = 30s;

/// Attempts are in the order of time, so halving finds the first without an index that every write would pay for.
std::int64_t firstAttemptFrom(const Database& database, Timestamp time) {
    std::int64_t low = 1;
    std::int64_t high = database.query("SELECT max(id) FROM attempt").value<std::int64_t>() + 1;
    while (low < high) {
        const std::int64_t middle = low + (high - low) / 2;
        if (database.query("SELECT at FROM attempt WHERE id = ?", middle).value<Timestamp>() < time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

std::optional<Timestamp> lastActivity(const Database& database) {
    return database
        .query("SELECT max(at) FROM (SELECT (SELECT max(settled_at) FROM txn WHERE run_id = run.id) AS at FROM run "
               "UNION ALL SELECT at FROM attempt WHERE id = (SELECT max(id) FROM attempt))")
        .value<std::optional<Timestamp>>();
}

void addSettled(const Database& database, Trend& trend, Timestamp end) {
    Query row = database.query(
        "SELECT (settled_at - ?1) / ?2, sum(iif(error IS NULL, intent_count, 0)), count(*), "
        "sum(max(settled_at - signed_at, 0)), max(max(settled_at - signed_at, 0)) FROM txn INDEXED BY txn_by_run "
        "WHERE run_id IN (SELECT id FROM run) AND settled_at >= ?1 AND settled_at < ?3 AND outcome = 'landed' "
        "GROUP BY 1",
        trend.start, trend.step.count(), end);
    while (row.next()) {
        TrendStep& step = trend.steps.at(row.read<std::size_t>());
        row.readInto(step.paid, step.landed);
        step.toFinality = Duration(row.read<std::int64_t>());
        step.slowestToFinality = Duration(row.read<std::int64_t>());
    }
}

void addAttempts(const Database& database, Trend& trend, Timestamp end) {
    Query row = database.query("SELECT (at - ?1) / ?2, error_class, count(*) FROM attempt "
                               "WHERE id >= ?4 AND at >= ?1 AND at < ?3 GROUP BY 1, 2",
                               trend.start, trend.step.count(), end, firstAttemptFrom(database, trend.start));
    while (row.next()) {
        TrendStep& step = trend.steps.at(row.read<std::size_t>());
        const auto errorClass = row.read<std::optional<ErrorClass>>();
        row.readInto(errorClass ? step.errors.at(static_cast<std::size_t>(*errorClass)) : step.accepted);
    }
}

double paidPerSecond(const Database& database, RunId run, Timestamp now) {
    Query row = database.query("SELECT sum(intent_count), min(signed_at) FROM txn INDEXED BY txn_by_run "
                               "WHERE run_id = ? AND settled_at > ? AND outcome = 'landed' AND error IS NULL",
                               run, now - rateWindow);
    row.next();
    const auto paid = row.read<std::int64_t>();
    const Duration span = std::clamp<Duration>(now - row.read<Timestamp>(), 1s, rateWindow);
    return static_cast<double>(paid) / std::chrono::duration<double>(span).count();
}

} // namespace

Trend trendOf(const Ledger& ledger, Timestamp now, Duration step, int steps) {
    const auto last = lastActivity(ledger.db);
    if (!last)
        return {now, step};
    const bool live = now - *last < step * steps && ledger.db.query("SELECT 1 FROM txn WHERE outcome IS NULL").next();
    // Steps keep to the clock's grid, so that a chart slides and does not shimmer.
    const Timestamp end(((live ? std::max(now, *last) : *last).time_since_epoch() / step + 1) * step);
    Trend trend{end - step * steps, step, std::vector<TrendStep>(steps)};
    addSettled(ledger.db, trend, end);
    addAttempts(ledger.db, trend, end);
    return trend;
}

std::optional<Duration> RunProgress::timeLeft() const {
    const std::int64_t left = totals.count(IntentState::Pending) + totals.count(IntentState::InFlight);
    if (left == 0 || paidPerSecond <= 0)
        return std::nullopt;
    return std::chrono::ceil<Duration>(std::chrono::duration<double>(static_cast<double>(left) / paidPerSecond));
}

std::vector<RunProgress> progressOfRuns(const Ledger& ledger, Timestamp now, int limit) {
    auto ids = ledger.db.query("SELECT id FROM run "
                               "ORDER BY EXISTS (SELECT 1 FROM total WHERE run_id = run.id AND count > 0 AND "
                               "state IN ('held', 'pending', 'in_flight', 'unknown')) DESC, id DESC");
    std::vector<RunProgress> runs;
    while (std::ssize(runs) < limit && ids.next()) {
        const auto id = ids.read<RunId>();
        const RunProgress progress{ledger.runs.get(id), ledger.runs.totals(id), ledger.runs.lastSettledAt(id),
                                   paidPerSecond(ledger.db, id, now)};
        if (!isEmptied(progress.run, progress.totals))
            runs.push_back(progress);
    }
    return runs;
}

} // namespace landfall
