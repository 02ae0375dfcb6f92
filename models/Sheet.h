#pragma once

#include "engine/service/Queries.h"
#include "models/Status.h"

// Records spelled out for a person, as plain text and links. kit::SheetView lays them out.

namespace landfall {

/// Leads to a table, searched.
struct SheetLink {
    RecordTable table = RecordTable::Intents;
    QString search;
    bool operator==(const SheetLink&) const = default;
};

/// A label and its value, or a status with a text and a note under it.
struct SheetLine {
    QString label;
    QString text;
    std::optional<SheetLink> link;
    std::optional<Status> status; ///< Its word may be empty.
    QString note;
    bool operator==(const SheetLine&) const = default;
};

struct SheetSection {
    QString heading;
    std::vector<SheetLine> lines;
    bool operator==(const SheetSection&) const = default;
};
using Sheet = std::vector<SheetSection>;

/// One row, why it is in its state, its relatives and its timeline.
struct RecordDetails {
    RecordRow row;
    QString title;
    Status status;
    QString explanation;
    Sheet sheet;
};

std::optional<RecordDetails> detailsOf(const Ledger& ledger, RecordTable table, std::int64_t id);
/// Their addresses, the total of each year, and their latest payments.
Sheet sheetOf(const Payee& payee);

/// A section for each intent and each invoice that was paid more than once, up to a limit that the last section names.
Sheet sheetOfDuplicates(const Ledger& ledger);

} // namespace landfall
