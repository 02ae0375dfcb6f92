#include "engine/text/Export.h"
#include "app/cli/CommonOptions.h"
#include "app/cli/Periods.h"
#include "app/cli/Session.h"
#include "app/cli/Terminal.h"
#include "engine/text/PaymentSheets.h"

namespace landfall::cli {
namespace {

Exit exportRecords(const Arguments& arguments) {
    arguments.allowOneOf({"--failed", "--table", "--mail-merge"});
    const bool failedOnly = arguments.has("--failed");
    ExportRequest request{.table = arguments.choice<ExportTable>("--table").value_or(ExportTable::Intents),
                          .format = arguments.choice<ExportFormat>("--format")
                                        .value_or(wantsJson(arguments) ? ExportFormat::Json : ExportFormat::Csv)};
    if (failedOnly && (!arguments.has("--run") || request.format != ExportFormat::Csv))
        throw Refusal("--failed writes one run's failed rows as CSV. Give --run NAME, and no other format.");
    const bool merging = arguments.has("--mail-merge");
    if (merging && request.format != ExportFormat::Csv)
        throw Refusal("--mail-merge writes CSV, and no other format.");
    if (request.format == ExportFormat::Xlsx && !arguments.has("--outfile"))
        throw Refusal("A workbook needs a name. Give --outfile FILE.");
    const DateRange period = chosenPeriod(arguments);
    if (!period.isEndless() && (failedOnly || request.table != ExportTable::Intents))
        throw Refusal(
            "--from-date and --to-date choose payments by the day on which they were paid, so they go with no other table.");
    const auto ledger = openLedger(arguments);
    request.run = chosenRun(arguments, *ledger);
    const RecordFilter filter{.run = request.run, .paid = period};
    std::vector<std::int64_t> paidInPeriod;
    if (!period.isEndless()) {
        paidInPeriod = browse(*ledger, RecordTable::Intents, filter, {});
        request.ids = paidInPeriod;
    }

    const QString path = arguments.text("--outfile");
    std::int64_t rows = 0;
    writeResult(path, [&](QIODevice& out) {
        if (failedOnly)
            rows = exportFailedRows(*ledger, *request.run, out);
        else
            rows = merging ? exportMailMerge(*ledger, request, out) : exportTable(*ledger, request, out);
    });
    if (!path.isEmpty())
        note(fill("Wrote %1 to %2.", countOf(rows, "row", "rows"), path));
    if (!period.isEndless())
        note(fill("Paid in that period: %1.", countAndAmountsOf(sumsOf(*ledger, filter))));
    return Exit::Done;
}

Command exportCommand() {
    return {
        .name = "export",
        .topic = Topic::Looking,
        .summary = "Write a table of the ledger as CSV, JSON or a workbook",
        .details = "Rows come oldest first. The table `intents` has one row for each payment.",
        .examples = {"export --run payouts --ledger payroll.db -o paid.csv",
                     "export --table transactions --format json --ledger payroll.db"},
        .options =
            Options{
                {.name = "--table", .value = "TABLE", .help = "Default: intents.", .choices = choicesOf<ExportTable>()},
                {.name = "--format", .value = "FORMAT", .help = "Default: csv.", .choices = choicesOf<ExportFormat>()},
                {"--run", "NAME", "Only this run's rows."},
                {"--failed", "", "The run's failed rows, as a payout file to correct and pay."},
                {"--mail-merge", "", "Each payee's name, email and total, as CSV."}} +
            periodOptions() + outfileOption() + ledgerOptions(),
        .run = exportRecords};
}

const Registration exportRegistration(exportCommand);

} // namespace
} // namespace landfall::cli
