#pragma once

#include "engine/domain/DateRange.h"
#include "engine/domain/TransactionState.h"
#include "engine/ledger/Ledger.h"

#include <variant>

// Tables too large to load: first the ids of the matching rows in order, then the few rows that are on show.

namespace landfall {

enum class RecordTable { Intents, Transactions, Attempts };
constexpr auto namesOf(RecordTable) {
    return names("intents", "transactions", "attempts");
}

/// Every table has Id, Run, State and Transaction. The others belong to one table each.
enum class SortKey {
    Id,
    Run,
    State,
    Transaction,
    Name,
    PaidAt,
    Recipient,
    Amount,
    Reference,
    Reason,
    Payments,
    Fee,
    Slot,
    Endpoint,
    Reply
};

/// Any state, or one of the table's own kind. An attempt without an error class was accepted.
using StateFilter = std::variant<std::monostate, IntentState, TransactionState, std::optional<ErrorClass>>;

struct RecordFilter {
    std::optional<RunId> run;
    StateFilter state;
    /// A signature, an address or its start, any part of a name or a reference in any case, "#" and an intent's id, or
    /// what names an API request: its key, its transfer or batch, or its credential. It finds related rows too.
    QString search;
    DateRange paid; ///< Of intents only. Unless it is endless, it leaves out those that are not paid.
    bool operator==(const RecordFilter&) const = default;
};

struct RecordOrder {
    SortKey key = SortKey::Id;
    bool descending = false;
    bool operator==(const RecordOrder&) const = default;
};

/// A row of any table, with its nearest transaction: an intent's latest, or the one that an attempt sent.
struct RecordRow {
    std::int64_t id = 0;
    QString run;
    QString name; ///< Of an intent's payee.
    std::optional<Intent> intent;
    std::optional<TransactionRecord> transaction;
    std::optional<Attempt> attempt;
};

std::vector<std::int64_t> browse(const Ledger& ledger, RecordTable table, const RecordFilter& filter,
                                 RecordOrder order);
/// The counts and amounts of the intents that match, without fees and rent.
Totals sumsOf(const Ledger& ledger, const RecordFilter& filter);
std::optional<RecordRow> readRecord(const Ledger& ledger, RecordTable table, std::int64_t id);

} // namespace landfall
