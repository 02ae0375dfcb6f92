#pragma once

#include "engine/ledger/Ledger.h"

#include <QIODevice>

#include <functional>
#include <span>

namespace landfall {

enum class ExportTable { Intents, Transactions, Attempts, Audits, Events };
constexpr auto namesOf(ExportTable) {
    return names("intents", "transactions", "attempts", "audits", "events");
}

enum class ExportFormat { Csv, Json, Xlsx };
constexpr auto namesOf(ExportFormat) {
    return names("csv", "json", "xlsx");
}

struct ExportRequest {
    ExportTable table = ExportTable::Intents;
    ExportFormat format = ExportFormat::Csv;
    /// Audits cover the whole ledger, so this does not narrow them.
    std::optional<RunId> run;
    /// The table's own ids, exported in this order. Without them: every row, oldest first.
    std::optional<std::span<const std::int64_t>> ids;
    /// Told the count of rows now and then. It may throw to stop the export.
    std::function<void(std::int64_t)> progress;
};

// Both write from one snapshot in constant memory, give the count of rows, and throw Fault if the device does not take
// them. The caller flushes or commits the device.

std::int64_t exportTable(const Ledger& ledger, const ExportRequest& request, QIODevice& device);
/// A payout file that can be corrected and paid. Refuses a run of program calls.
std::int64_t exportFailedRows(const Ledger& ledger, RunId run, QIODevice& device);

} // namespace landfall
