#include "models/RecordColumns.h"

#include "engine/text/Words.h"

namespace landfall {
namespace {

RecordColumn runColumn() {
    return {Text::tr("Run"), 15, SortKey::Run, [](const RecordRow& row) { return TableCell::words(row.run); }};
}

RecordColumn signatureColumn() {
    return {Text::tr("Signature"), 17, SortKey::Transaction, [](const RecordRow& row) {
                return TableCell::identifier(row.transaction ? toText(row.transaction->signature) : QString());
            }};
}

/// Only a transaction that landed has cost anything.
TableCell feeCell(const RecordRow& row) {
    const auto& settlement = row.transaction->settlement;
    return settlement && settlement->outcome == Outcome::Landed ? TableCell::amount(Asset(), row.transaction->fee)
                                                                : TableCell();
}

TableCell paidOnCell(const RecordRow& row) {
    const auto time = row.transaction ? timeOfPayment(*row.transaction) : std::nullopt;
    return time ? TableCell{dateText(*time)} : TableCell();
}

TableCell slotCell(const RecordRow& row) {
    const auto& settlement = row.transaction->settlement;
    return settlement && settlement->slot ? TableCell{toText(*settlement->slot), CellStyle::Number} : TableCell();
}

std::vector<RecordColumn> intentTableColumns() {
    return {
        {Text::tr("No."), 6, SortKey::Id, [](const RecordRow& row) { return TableCell::number(row.id); }, true},
        {Text::tr("State"), 12, SortKey::State,
         [](const RecordRow& row) { return TableCell::of(statusOf(row.intent->state)); }},
        {Text::tr("Name"), 16, SortKey::Name, [](const RecordRow& row) { return TableCell::words(row.name); }},
        {Text::tr("Recipient"), 13, SortKey::Recipient,
         [](const RecordRow& row) { return TableCell::recipientOf(row.intent->payment); }},
        {Text::tr("Amount"), 14, SortKey::Amount,
         [](const RecordRow& row) { return TableCell::amountOf(row.intent->payment); }, true},
        {Text::tr("Paid on"), 10, SortKey::PaidAt, paidOnCell},
        {Text::tr("Reference"), 14, SortKey::Reference,
         [](const RecordRow& row) { return TableCell::words(row.intent->payment.reference); }},
        runColumn(),
        signatureColumn(),
    };
}

std::vector<RecordColumn> transactionTableColumns() {
    return {
        {Text::tr("Signed"), 21, SortKey::Id,
         [](const RecordRow& row) { return TableCell::time(row.transaction->signedAt); }},
        {Text::tr("Outcome"), 12, SortKey::State,
         [](const RecordRow& row) { return TableCell::of(statusOf(*row.transaction)); }},
        signatureColumn(),
        {Text::tr("Payments"), 9, SortKey::Payments,
         [](const RecordRow& row) { return TableCell::number(row.transaction->intentCount); }, true},
        {Text::tr("Built"), 13, SortKey::Reason,
         [](const RecordRow& row) { return TableCell::words(wordsFor(row.transaction->reason)); }},
        runColumn(),
        {Text::tr("Fee"), 17, SortKey::Fee, feeCell, true},
        {Text::tr("Slot"), 10, SortKey::Slot, slotCell, true},
    };
}

std::vector<RecordColumn> attemptTableColumns() {
    return {
        {Text::tr("Sent"), 21, SortKey::Id, [](const RecordRow& row) { return TableCell::time(row.attempt->at); }},
        {Text::tr("Result"), 22, SortKey::State,
         [](const RecordRow& row) { return TableCell::of(statusOf(row.attempt->errorClass)); }},
        signatureColumn(),
        {Text::tr("Endpoint"), 22, SortKey::Endpoint,
         [](const RecordRow& row) { return TableCell::words(row.attempt->endpoint); }},
        runColumn(),
        {Text::tr("Reply"), 16, SortKey::Reply,
         [](const RecordRow& row) { return TableCell::words(toText(row.attempt->result), Tone::Muted); }},
    };
}

} // namespace

std::vector<RecordColumn> columnsOf(RecordTable table) {
    switch (table) {
    case RecordTable::Intents: return intentTableColumns();
    case RecordTable::Transactions: return transactionTableColumns();
    case RecordTable::Attempts: break;
    }
    return attemptTableColumns();
}

std::vector<std::pair<StateFilter, Status>> statesOf(RecordTable table) {
    std::vector<std::pair<StateFilter, Status>> states;
    const auto add = [&](auto state) { states.emplace_back(state, statusOf(state)); };
    switch (table) {
    case RecordTable::Intents: std::ranges::for_each(valuesOf<IntentState>(), add); break;
    case RecordTable::Transactions: std::ranges::for_each(valuesOf<TransactionState>(), add); break;
    case RecordTable::Attempts:
        add(std::optional<ErrorClass>());
        for (const ErrorClass errorClass : valuesOf<ErrorClass>())
            add(std::optional(errorClass));
        break;
    }
    return states;
}

} // namespace landfall
