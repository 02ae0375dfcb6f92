#include "engine/ledger/Listings.h"

#include "engine/ledger/ParticularsStore.h"
#include "engine/ledger/Rows.h"

namespace landfall {
namespace {

/// `select` has the listed table first, and the row's run as `r`. Its CROSS JOINs keep SQLite walking that table in the
/// order of ids, so that nothing is sorted in memory.
void listRows(const Ledger& ledger, const std::string& select, const std::string& id, const ListingScope& scope,
              const std::function<void(Query&)>& visit) {
    const auto visitAll = [&](Query row) {
        while (row.next())
            visit(row);
    };
    const std::string inRun = select + " WHERE (?1 IS NULL OR r.id = ?1) ";
    if (!scope.ids) {
        visitAll(ledger.db.query(inRun + "ORDER BY " + id, scope.run));
        return;
    }
    const std::string one = inRun + "AND " + id + " = ?2";
    for (const std::int64_t each : *scope.ids)
        visitAll(ledger.db.query(one, scope.run, each));
}

} // namespace

void listIntents(const Ledger& ledger, const ListingScope& scope,
                 const std::function<void(const IntentListing&)>& visit) {
    const std::string select = "SELECT " + rows::intentColumns +
                               ", r.name, coalesce(t.on_chain, t.signature), "
                               "coalesce(t.block_time, t.settled_at) FROM intent i "
                               "CROSS JOIN run r ON r.id = i.run_id CROSS JOIN asset a ON a.id = i.asset_id "
                               "LEFT JOIN txn t ON t.id = i.txn_id AND i.state = 'paid'";
    listRows(ledger, select, "i.id", scope, [&](Query& row) {
        IntentListing listing{rows::readIntent(row)};
        row.readInto(listing.run, listing.paidBy, listing.paidAt);
        listing.particulars = particularsOf(ledger.db, listing.intent.id);
        visit(listing);
    });
}

void listTransactions(const Ledger& ledger, const ListingScope& scope,
                      const std::function<void(const TransactionListing&)>& visit) {
    const std::string select = "SELECT " + rows::transactionColumns +
                               ", r.name, earlier.signature FROM txn t CROSS JOIN run r ON r.id = t.run_id "
                               "LEFT JOIN txn earlier ON earlier.id = t.replaces";
    const std::string carried = "SELECT intent_id FROM carries WHERE txn_id = ? ORDER BY intent_id";
    listRows(ledger, select, "t.id", scope, [&](Query& row) {
        TransactionListing listing{rows::readTransaction(row)};
        row.readInto(listing.run, listing.replaces);
        listing.intents = ledger.db.query(carried, listing.record.id).column<IntentId>();
        visit(listing);
    });
}

void listAttempts(const Ledger& ledger, const ListingScope& scope,
                  const std::function<void(const AttemptListing&)>& visit) {
    const std::string select = "SELECT " + rows::attemptColumns +
                               ", t.signature FROM attempt s CROSS JOIN txn t ON t.id = s.txn_id "
                               "CROSS JOIN run r ON r.id = t.run_id";
    listRows(ledger, select, "s.id", scope, [&](Query& row) {
        AttemptListing listing{rows::readAttempt(row)};
        row.readInto(listing.signature);
        visit(listing);
    });
}

std::vector<std::int64_t> lookUpIntents(const Ledger& ledger, const std::optional<Address>& recipient,
                                        const QString& reference) {
    if (!recipient)
        return ledger.db.query("SELECT id FROM intent WHERE reference = ? ORDER BY id", reference)
            .column<std::int64_t>();
    return ledger.db
        .query("SELECT id FROM intent WHERE recipient = ?1 AND (?2 IS NULL OR reference = ?2) ORDER BY id", recipient,
               reference)
        .column<std::int64_t>();
}

} // namespace landfall
