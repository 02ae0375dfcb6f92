#include "engine/text/Export.h"
#include "app/cli/CommonOptions.h"
#include "app/cli/Session.h"
#include "app/cli/Terminal.h"

namespace landfall::cli {
namespace {

Exit exportRecords(const Arguments& arguments) {
    arguments.allowOneOf({"--failed", "--table"});
    const bool failedOnly = arguments.has("--failed");
    ExportRequest request{.table = arguments.choice<ExportTable>("--table").value_or(ExportTable::Intents),
                          .format = arguments.choice<ExportFormat>("--format")
                                        .value_or(wantsJson(arguments) ? ExportFormat::Json : ExportFormat::Csv)};
    if (failedOnly && (!arguments.has("--run") || request.format != ExportFormat::Csv))
        throw Refusal("--failed writes one run's failed rows as CSV. Give --run NAME, and no other format.");
    const auto ledger = openLedger(arguments);
    request.run = chosenRun(arguments, *ledger);

    const QString path = arguments.text("--outfile");
    std::int64_t rows = 0;
    writeResult(path, [&](QIODevice& out) {
        rows = failedOnly ? exportFailedRows(*ledger, *request.run, out) : exportTable(*ledger, request, out);
    });
    if (!path.isEmpty())
        note(fill("Wrote %1 to %2.", countOf(rows, "row", "rows"), path));
    return Exit::Done;
}

Command exportCommand() {
    return {
        .name = "export",
        .topic = Topic::Looking,
        .summary = "Write a table of the ledger as CSV or JSON",
        .details = "Rows come oldest first. The table `intents` has one row for each payment.",
        .examples = {"export --run payouts --ledger payroll.db -o paid.csv",
                     "export --table transactions --format json --ledger payroll.db"},
        .options =
            Options{
                {.name = "--table", .value = "TABLE", .help = "Default: intents.", .choices = choicesOf<ExportTable>()},
                {.name = "--format", .value = "FORMAT", .help = "Default: csv.", .choices = choicesOf<ExportFormat>()},
                {"--run", "NAME", "Only this run's rows."},
                {"--failed", "", "The run's failed rows, as a payout file to correct and pay."}} +
            outfileOption() + ledgerOptions(),
        .run = exportRecords};
}

const Registration exportRegistration(exportCommand);

} // namespace
} // namespace landfall::cli
