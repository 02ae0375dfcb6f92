#include "app/cli/Amending.h"
#include "app/cli/CommonOptions.h"
#include "app/cli/JsonOutput.h"
#include "app/cli/Session.h"
#include "app/cli/Terminal.h"
#include "engine/text/Words.h"

namespace landfall::cli {
namespace {

Exit retry(const Arguments& arguments) {
    requireSelection(arguments);
    const auto host = startOffline(arguments);
    const Ledger& ledger = host->engine().ledger();
    const std::int64_t count = host->engine().amend(Amendment::Retry, selectionOf(arguments, ledger), actOf(arguments));
    if (wantsJson(arguments)) {
        printJsonCount("retried", count);
    } else if (count == 0) {
        print("This run has nothing to retry. A payment that was cancelled singly comes back only with --intent, "
              "and one that another run took over does not come back.");
    } else {
        print(fill("Pending again: %1. Nothing is sent yet.", countOfPayments(count)));
        printNextSteps({{"To send", commandToResume(arguments, ledger.identity().genesis, arguments.text("--run"))}});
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
