#include "engine/ledger/RepeatedInvoices.h"

#include "engine/domain/References.h"
#include "engine/ledger/Rows.h"

#include <map>

namespace landfall {
namespace {

struct PaidRow {
    Address recipient;
    QString reference;
    IntentId id;
    RunId run;
    AssetId asset;
    Amount amount;
    bool separate = false;
    std::optional<IntentId> replacedBy;
};

struct RunOfInvoices {
    bool isKnown = false; ///< Format 1 did not store whether a run's references are invoices.
    std::int64_t rows = 0;
    std::int64_t referencesPaidBefore = 0;
    std::vector<std::pair<IntentId, IntentId>> repeats;
};

std::map<RunId, RunOfInvoices> runsOfInvoices(const Database& database) {
    std::map<RunId, RunOfInvoices> runs;
    // A ledger's only file can repeat no other.
    Query row = database.query(
        "SELECT id, has_invoices IS NOT NULL, (SELECT sum(count) FROM total WHERE run_id = run.id) FROM run "
        "WHERE kind = 'file' AND has_invoices IS NOT 0 AND (SELECT count(*) FROM run WHERE kind = 'file') > 1");
    while (row.next()) {
        RunOfInvoices& run = runs[row.read<RunId>()];
        row.readInto(run.isKnown, run.rows);
    }
    return runs;
}

/// The first paid row of each kind, for one recipient.
struct FirstRows {
    std::map<QString, RunId> byReference;
    std::map<std::tuple<QString, AssetId, Amount>, PaidRow> byDebt;
};

void judgeRow(const PaidRow& row, FirstRows& firsts, std::map<RunId, RunOfInvoices>& runs) {
    const RunId firstRun = firsts.byReference.try_emplace(row.reference, row.run).first->second;
    const PaidRow& first = firsts.byDebt.try_emplace({row.reference, row.asset, row.amount}, row).first->second;
    const auto run = runs.find(row.run);
    if (run == runs.end() || row.separate)
        return;
    if (firstRun != row.run)
        ++run->second.referencesPaidBefore;
    // A row that took the other's place is the same debt, and is counted among the duplicates.
    if (first.run != row.run && first.replacedBy != row.id)
        run->second.repeats.emplace_back(first.id, row.id);
}

} // namespace

std::vector<Repeat> findRepeatedInvoices(const Database& database) {
    std::map<RunId, RunOfInvoices> runs = runsOfInvoices(database);
    if (runs.empty() || !database.query("SELECT 1 FROM intent WHERE reference IS NOT NULL").next())
        return {};

    // The index gives the rows in this order, so nothing is sorted and only one recipient's rows are in memory.
    Query query = database.query(
        "SELECT recipient, reference, id, run_id, asset_id, amount, separate, replaced_by "
        "FROM intent INDEXED BY intent_by_recipient WHERE state = 'paid' AND reference IS NOT NULL AND recipient IN "
        "(SELECT recipient FROM intent GROUP BY recipient HAVING count(*) > 1) ORDER BY recipient, id");
    FirstRows firsts;
    Address recipient;
    while (query.next()) {
        PaidRow row;
        query.readInto(row.recipient, row.reference, row.id, row.run, row.asset, row.amount, row.separate,
                       row.replacedBy);
        row.reference = comparableReference(row.reference);
        if (row.recipient != recipient)
            firsts = {};
        recipient = row.recipient;
        judgeRow(row, firsts, runs);
    }

    const auto intentOf = [&](IntentId id) {
        return database.query(rows::selectIntents + "WHERE i.id = ?", id).first(rows::readIntent).value();
    };
    std::vector<Repeat> all;
    for (const auto& [id, run] : runs) {
        if (!run.isKnown && looksLikeStaffNumbers(run.referencesPaidBefore, run.rows))
            continue;
        for (const auto& [first, again] : run.repeats)
            all.push_back({intentOf(first), intentOf(again)});
    }
    return all;
}

} // namespace landfall
