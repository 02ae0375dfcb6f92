#include "app/cli/CommonOptions.h"
#include "app/cli/Session.h"
#include "app/cli/Terminal.h"

namespace landfall::cli {
namespace {

Exit createEmptyLedger(const Arguments& arguments) {
    requireEndpoint(arguments);
    const auto host = startHost(arguments);
    if (host->engine().hasLedger())
        throw Refusal(fill("%1 exists already, and was left as it is.", ledgerPath(arguments)));
    host->clock().run(host->engine().createLedger());
    print(fill("Created the ledger %1. Keep it: it is the record of who was paid.", ledgerPath(arguments)));
    return Exit::Done;
}

Command initCommand() {
    return {.name = "init",
            .topic = Topic::Controls,
            .summary = "Create an empty ledger",
            .details = "Paying a file creates one too. Use this to set policies and approvers before anything is paid. "
                       "The ledger belongs to the endpoint's cluster.",
            .examples = {"init --ledger payroll.db --url devnet"},
            .options = ledgerOptions() + networkOptions(),
            .run = createEmptyLedger};
}

const Registration initRegistration(initCommand);

} // namespace
} // namespace landfall::cli
