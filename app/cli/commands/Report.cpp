#include "app/cli/CommonOptions.h"
#include "app/cli/Session.h"
#include "app/cli/Terminal.h"
#include "engine/text/RunReport.h"

namespace landfall::cli {
namespace {

Exit report(const Arguments& arguments) {
    const auto ledger = openLedger(arguments);
    const RunId run = chosenRun(arguments, *ledger).value();
    const QString path = arguments.text("--outfile");
    writeResult(path, [&](QIODevice& out) { writeRunReport(*ledger, run, out); });
    if (!path.isEmpty())
        note(fill("Wrote the report to %1.", path));
    return Exit::Done;
}

Command reportCommand() {
    return {.name = "report",
            .topic = Topic::Looking,
            .summary = "Write a run's report as one HTML page",
            .details = "It has the totals, fees, failures, people's decisions and the audit.",
            .examples = {"report --run payouts --ledger payroll.db -o payouts.html"},
            .options = Options{{.name = "--run", .value = "NAME", .help = "The run.", .required = true}} +
                       outfileOption() + ledgerOptions(),
            .run = report};
}

const Registration reportRegistration(reportCommand);

} // namespace
} // namespace landfall::cli
