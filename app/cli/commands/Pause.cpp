#include "app/cli/CommonOptions.h"
#include "app/cli/JsonOutput.h"
#include "app/cli/Session.h"
#include "app/cli/Standing.h"
#include "app/cli/Terminal.h"
#include "engine/text/Words.h"

namespace landfall::cli {
namespace {

Exit pauseRun(const Arguments& arguments) {
    const auto host = startOffline(arguments);
    Engine& engine = host->engine();
    const Ledger& ledger = engine.ledger();
    const Run run = ledger.runs.named(arguments.text("--run"));
    const bool paused = engine.pause(run.id, actOf(arguments));
    const Totals totals = ledger.runs.totals(run.id);
    if (wantsJson(arguments)) {
        printJsonCount("paused", totals.count(IntentState::Pending));
    } else if (!paused) {
        print(fill("The run %1 has nothing left to send.", printable(run.name)));
    } else {
        print(fill("Paused the run %1. Waiting: %2.", printable(run.name),
                   countOfPayments(totals.count(IntentState::Pending))));
        if (totals.count(IntentState::InFlight) > 0)
            print(
                fill("Sent already, and so left to settle: %1.", countOfPayments(totals.count(IntentState::InFlight))));
        printNextSteps(Standing(ledger, {run}).stepsToResume(arguments));
    }
    return Exit::Done;
}

Command pauseCommand() {
    return {.name = "pause",
            .topic = Topic::Paying,
            .summary = "Pause one run, whichever process sends it",
            .details = "Nothing more is signed for it, and what is in flight settles. Other runs and the API go on. "
                       "`resume --run NAME` lifts the pause.",
            .examples = {"pause --run payouts --note \"checking line 37\" --ledger payroll.db"},
            .options = Options{{.name = "--run", .value = "NAME", .help = "The run to pause.", .required = true}} +
                       decisionOptions(false) + outputOption() + ledgerOptions(),
            .run = pauseRun};
}

const Registration pauseRegistration(pauseCommand);

} // namespace
} // namespace landfall::cli
