#include "app/cli/Amending.h"
#include "app/cli/CommonOptions.h"
#include "app/cli/JsonOutput.h"
#include "app/cli/Session.h"
#include "app/cli/Terminal.h"
#include "engine/text/Words.h"

namespace landfall::cli {
namespace {

Exit cancel(const Arguments& arguments) {
    requireSelection(arguments);
    const auto host = startOffline(arguments);
    const Ledger& ledger = host->engine().ledger();
    const std::int64_t count =
        host->engine().amend(Amendment::Cancel, selectionOf(arguments, ledger), actOf(arguments));
    const auto run = chosenRun(arguments, ledger);
    const std::int64_t left = run ? ledger.runs.totals(run).open() : 0;
    if (left > 0)
        warn(fill("Sent already, and so not cancelled: %1. What does not land becomes pending; cancel again then.",
                  countOfPayments(left)));
    if (wantsJson(arguments))
        printJsonCount("cancelled", count);
    else
        print(fill("Cancelled %1.", countOfPayments(count)));
    return Exit::Done;
}

Command cancelCommand() {
    return {.name = "cancel",
            .topic = Topic::Deciding,
            .summary = "Withdraw pending or failed payments",
            .details = "What is in flight cannot be called back. `retry` undoes a cancellation.",
            .examples = {"cancel --run payouts --note \"wrong month\" --ledger payroll.db"},
            .options = amendingOptions(),
            .run = cancel};
}

const Registration cancelRegistration(cancelCommand);

} // namespace
} // namespace landfall::cli
