#include "app/cli/Amending.h"
#include "app/cli/CommonOptions.h"
#include "app/cli/JsonOutput.h"
#include "app/cli/Session.h"
#include "app/cli/Standing.h"
#include "app/cli/Terminal.h"
#include "engine/text/Words.h"

#include <set>

namespace landfall::cli {
namespace {

std::vector<Run> runsOf(const Ledger& ledger, const Selection& selection) {
    if (const RunId* run = std::get_if<RunId>(&selection))
        return {ledger.runs.get(*run)};
    std::set<RunId> ids;
    for (const ChosenPayment& each : std::get<std::vector<ChosenPayment>>(selection))
        ids.insert(ledger.intents.find(each.id).value().run);
    std::vector<Run> runs = ledger.runs.all();
    std::erase_if(runs, [&](const Run& run) { return !ids.contains(run.id); });
    return runs;
}

Exit retry(const Arguments& arguments) {
    requireSelection(arguments);
    const auto host = startOffline(arguments);
    const Ledger& ledger = host->engine().ledger();
    const Selection selection = selectionOf(arguments, ledger);
    const std::int64_t count = host->engine().amend(Amendment::Retry, selection, actOf(arguments));
    if (wantsJson(arguments)) {
        printJsonCount("retried", count);
    } else if (count == 0) {
        print("This run has nothing to retry. A payment that was cancelled singly comes back only with --intent, "
              "and one that another run took over does not come back.");
    } else {
        print(fill("Pending again: %1. Nothing is sent yet.", countOfPayments(count)));
        printNextSteps(Standing(ledger, runsOf(ledger, selection)).stepsToResume(arguments));
    }
    return Exit::Done;
}

Command retryCommand() {
    return {.name = "retry",
            .topic = Topic::Deciding,
            .summary = "Make failed or cancelled payments pending again",
            .details = "It sends nothing: `resume` does. A payment whose outcome is unknown cannot be retried.",
            .examples = {"retry --run payouts --ledger payroll.db", "retry --intent 17 18 --ledger payroll.db"},
            .options = amendingOptions(),
            .run = retry};
}

const Registration retryRegistration(retryCommand);

} // namespace
} // namespace landfall::cli
