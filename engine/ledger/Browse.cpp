#include "engine/ledger/Browse.h"

#include "engine/ledger/Payees.h"
#include "engine/ledger/Rows.h"

#include <map>
#include <numeric>

// In every table's query `r` is the table itself. The parameters are ?1 run, ?2 state, and for a search ?3 its text,
// ?4 address, ?5 signature, ?6 intent id, ?7 a pattern for names and references, and ?8 to ?11 two ranges of addresses.

namespace landfall {
namespace {

/// The CROSS JOIN keeps SQLite from reading the table unless the text names a credential.
std::string madeWithCredential(const std::string& table) {
    return "SELECT x.id FROM api_credential c CROSS JOIN " + table +
           " x ON x.credential_id = c.id WHERE ?3 IN (c.id, c.name)";
}

const std::string searchedResources =
    "SELECT ?3 UNION ALL SELECT resource_id FROM api_request WHERE key = ?3 UNION ALL ";
const std::string searchedIntents =
    "SELECT id FROM intent WHERE reference = ?3 "
    "UNION ALL SELECT id FROM intent WHERE ?7 IS NOT NULL AND reference IS NOT NULL AND reference GLOB ?7 "
    "UNION ALL SELECT intent_id FROM particulars WHERE ?7 IS NOT NULL AND name IS NOT NULL AND name GLOB ?7 "
    "UNION ALL SELECT id FROM intent WHERE recipient BETWEEN ?8 AND ?9 "
    "UNION ALL SELECT id FROM intent WHERE recipient BETWEEN ?10 AND ?11 "
    "UNION ALL SELECT id FROM intent WHERE recipient = ?4 UNION ALL SELECT ?6 "
    "UNION ALL SELECT intent_id FROM api_transfer WHERE +batch_id IS NULL AND id IN (" +
    searchedResources + madeWithCredential("api_transfer") +
    ") UNION ALL SELECT intent_id FROM api_recipient WHERE batch_id IN (" + searchedResources +
    madeWithCredential("api_batch") +
    ") UNION ALL SELECT intent_id FROM api_recipient WHERE transfer_id = ?3 AND batch_id = (SELECT batch_id FROM api_transfer WHERE id = ?3)";
const std::string searchedSignature = "SELECT id FROM txn WHERE signature = ?5 OR on_chain = ?5";
const std::string searchedTransactions =
    "SELECT txn_id FROM carries WHERE intent_id IN (" + searchedIntents + ") UNION ALL " + searchedSignature +
    " UNION ALL SELECT id FROM txn WHERE run_id IN (SELECT id FROM run WHERE payer = ?4)";

struct TableSql {
    std::string name;
    std::string run;
    std::string state;
    std::string transaction;
    std::string matches;
};

const TableSql& sqlOf(RecordTable table) {
    static const std::array<TableSql, 3> tables = {{
        {"intent", "r.run_id", "r.state", "r.txn_id",
         "r.id IN (" + searchedIntents + " UNION ALL SELECT intent_id FROM carries WHERE txn_id = (" +
             searchedSignature + "))"},
        {"txn", "r.run_id",
         "iif(r.outcome = 'landed', iif(r.error IS NULL, 'paid', 'failed'), coalesce(r.outcome, 'live'))", "r.id",
         "r.id IN (" + searchedTransactions + ")"},
        {"attempt", "(SELECT run_id FROM txn WHERE id = r.txn_id)", "r.error_class", "r.txn_id",
         "r.txn_id IN (" + searchedTransactions + ")"},
    }};
    return tables.at(static_cast<std::size_t>(table));
}

std::vector<std::string> sortTerms(const TableSql& table, SortKey key) {
    switch (key) {
    case SortKey::Id: break;
    case SortKey::Run: return {table.run};
    case SortKey::State: return {table.state};
    case SortKey::Transaction: return {table.transaction};
    case SortKey::Name: return {"(SELECT name FROM particulars WHERE intent_id = r.id) COLLATE NOCASE"};
    case SortKey::PaidAt:
        return {"(SELECT coalesce(block_time, settled_at) FROM txn WHERE id = r.txn_id AND r.state = 'paid')"};
    case SortKey::Recipient: return {"r.recipient"};
    case SortKey::Amount: return {"r.asset_id", "r.amount < 0", "r.amount"}; // The largest are stored as negative.
    case SortKey::Reference: return {"r.reference"};
    case SortKey::Reason: return {"r.build_reason"};
    case SortKey::Payments: return {"r.intent_count"};
    case SortKey::Fee: return {"iif(r.outcome = 'landed', r.fee, 0)"};
    case SortKey::Slot: return {"r.slot"};
    case SortKey::Endpoint: return {"r.endpoint"};
    case SortKey::Reply: return {"r.result"};
    }
    return {};
}

std::string paidWithin(const DateRange& period) {
    const auto bound = [](const std::string& comparison, const std::optional<Timestamp>& time) {
        return time ? " AND coalesce(block_time, settled_at) " + comparison +
                          std::to_string(time->time_since_epoch().count())
                    : std::string();
    };
    return "+r.state = 'paid' AND EXISTS (SELECT 1 FROM txn WHERE id = r.txn_id" + bound(">= ", period.from) +
           bound("< ", period.until) + ')';
}

/// Empty for paid intents, which are most, and have no index.
std::string idsInStateOf(const RecordFilter& filter) {
    const auto* state = std::get_if<IntentState>(&filter.state);
    if (!state || *state == IntentState::Paid)
        return {};
    if (*state == IntentState::InFlight)
        return rows::idsInFlight;
    return "SELECT intent.id FROM run CROSS JOIN intent INDEXED BY intent_by_state ON run_id = run.id "
           "WHERE run.id = coalesce(?1, run.id) AND state = ?2 AND " +
           rows::isIndexedByState;
}

/// From FROM to the end of WHERE.
std::string matchingSql(RecordTable kind, const RecordFilter& filter) {
    const TableSql& table = sqlOf(kind);
    const bool byState = filter.state.index() != 0;
    const bool searching = !filter.search.isEmpty();
    const std::string idsInState = kind == RecordTable::Intents ? idsInStateOf(filter) : "";
    // A plus keeps SQLite from an index that narrows less than the search or the state does.
    const std::string plus = searching || !idsInState.empty() ? "+" : "";
    std::string sql = " FROM " + table.name + " r WHERE ";
    sql += filter.run ? plus + table.run + " = ?1" : "?1 IS NULL";
    sql += " AND " + (byState ? plus + table.state + " IS ?2" : "?2 IS NULL");
    if (searching)
        sql += " AND " + table.matches;
    else if (!idsInState.empty())
        sql += " AND r.id IN (" + idsInState + ')';
    if (kind == RecordTable::Intents && !filter.paid.isEndless())
        sql += " AND " + paidWithin(filter.paid);
    return sql;
}

std::string browseSql(RecordTable kind, const RecordFilter& filter, RecordOrder order) {
    const TableSql& table = sqlOf(kind);
    const std::string plus = filter.search.isEmpty() ? "" : "+";
    const std::string direction = order.descending ? " DESC" : "";
    std::string sql = "SELECT r.id" + matchingSql(kind, filter) + " ORDER BY ";
    for (const std::string& term : sortTerms(table, order.key))
        sql.append(plus).append(term).append(direction).append(", ");
    return sql + "r.id" + direction;
}

/// Finds the text anywhere, in any case. SQLite's LIKE knows the cases only of A to Z.
QString patternFor(const QString& text) {
    QString pattern = "*";
    for (const QChar character : text) {
        if (character.toLower() != character.toUpper())
            pattern += QString(u'[') + character.toLower() + character.toUpper() + u']';
        else if (QStringView(u"*?[").contains(character))
            pattern += QString(u'[') + character + u']';
        else
            pattern += character;
    }
    return pattern + u'*';
}

/// The addresses that begin with a text are one range of bytes for each length that an address may have.
void bindAddressRanges(Query& query, const QString& start) {
    constexpr qsizetype shortestStart = 4;
    for (const qsizetype length : {43, 44}) {
        const bool mayBegin = start.size() >= shortestStart && start.size() < length;
        for (const QChar digit : {QChar(u'1'), QChar(u'z')})
            query.bind(mayBegin ? Address::fromText(start.leftJustified(length, digit)) : std::nullopt);
    }
}

/// The ids are 1 to the largest, unless a recovered payment has gone to its debt. Then this gives nothing.
std::optional<std::vector<std::int64_t>> everyId(const Ledger& ledger, RecordTable table, bool descending) {
    const auto largest = ledger.db.query("SELECT max(id) FROM " + sqlOf(table).name).value<std::int64_t>();
    if (table == RecordTable::Intents && largest != ledger.runs.totals().count())
        return std::nullopt;
    std::vector<std::int64_t> ids(largest);
    std::iota(ids.data(), ids.data() + ids.size(), 1);
    if (descending)
        std::ranges::reverse(ids);
    return ids;
}

Query filteredQuery(const Ledger& ledger, const std::string& sql, const RecordFilter& filter) {
    Query query = ledger.db.query(sql, filter.run);
    std::visit(
        [&]<class State>(const State& state) {
            if constexpr (std::is_same_v<State, std::monostate>)
                query.bind(std::nullopt);
            else
                query.bind(state);
        },
        filter.state);
    if (const QString& text = filter.search; !text.isEmpty()) {
        query.bind(text);
        query.bind(Address::fromText(text));
        query.bind(Signature::fromText(text));
        query.bind(text.startsWith(u'#') ? text.mid(1).toLongLong() : 0);
        // A whole address or signature is found by an index, and must not wait for a reading of every row.
        const bool isWhole = Address::fromText(text) || Signature::fromText(text);
        query.bind(isWhole ? QString() : patternFor(text));
        bindAddressRanges(query, text);
    }
    return query;
}

} // namespace

std::vector<std::int64_t> browse(const Ledger& ledger, RecordTable table, const RecordFilter& filter,
                                 RecordOrder order) {
    if (filter == RecordFilter() && order.key == SortKey::Id) {
        if (auto ids = everyId(ledger, table, order.descending))
            return std::move(*ids);
    }
    return filteredQuery(ledger, browseSql(table, filter, order), filter).column<std::int64_t>();
}

Totals sumsOf(const Ledger& ledger, const RecordFilter& filter) {
    // The ledger keeps the sums of each run, and those cost nothing to read.
    if (filter.search.isEmpty() && filter.paid.isEndless()) {
        std::vector<AssetTotal> parts = ledger.runs.totals(filter.run).parts;
        if (const auto* state = std::get_if<IntentState>(&filter.state))
            std::erase_if(parts, [state](const AssetTotal& part) { return part.state != *state; });
        return {parts};
    }
    // SQLite's own sum would overflow at 63 bits.
    std::map<std::pair<AssetId, IntentState>, AssetTotal> parts;
    Query row = filteredQuery(
        ledger, "SELECT r.id, r.asset_id, r.state, r.amount" + matchingSql(RecordTable::Intents, filter), filter);
    while (row.next()) {
        const auto id = row.read<IntentId>();
        const auto asset = row.read<AssetId>();
        const auto state = row.read<IntentState>();
        AssetTotal& part = parts[{asset, state}];
        if (part.count == 0)
            part = {ledger.intents.find(id).value().payment.asset, state};
        ++part.count;
        part.amount += row.read<Amount>();
    }
    Totals totals;
    for (const auto& [key, part] : parts)
        totals.parts.push_back(part);
    return totals;
}

std::optional<RecordRow> readRecord(const Ledger& ledger, RecordTable table, std::int64_t id) {
    RecordRow row{id};
    std::optional<TransactionId> transaction;
    switch (table) {
    case RecordTable::Intents:
        row.intent = ledger.intents.find(IntentId(id));
        transaction = row.intent ? row.intent->transaction : std::nullopt;
        row.name = payeeNameOf(ledger, IntentId(id));
        break;
    case RecordTable::Transactions: transaction = TransactionId(id); break;
    case RecordTable::Attempts:
        row.attempt = ledger.db.query("SELECT " + rows::attemptColumns + " FROM attempt s WHERE id = ?", id)
                          .first(rows::readAttempt);
        transaction = row.attempt ? std::optional(row.attempt->transaction) : std::nullopt;
        break;
    }
    if (transaction)
        row.transaction =
            ledger.db.query(rows::selectTransactions + "WHERE id = ?", transaction).first(rows::readTransaction);
    if (!row.intent && !row.transaction)
        return std::nullopt;
    row.run = ledger.db.query("SELECT name FROM run WHERE id = ?", row.intent ? row.intent->run : row.transaction->run)
                  .value<QString>();
    return row;
}

} // namespace landfall
