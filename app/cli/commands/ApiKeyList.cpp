#include "app/cli/CommonOptions.h"
#include "app/cli/Credentials.h"
#include "app/cli/JsonOutput.h"
#include "app/cli/Session.h"
#include "app/cli/Terminal.h"

namespace landfall::cli {
namespace {

Exit listApiKeys(const Arguments& arguments) {
    const auto ledger = openLedger(arguments);
    const auto credentials = api::credentialsIn(*ledger);
    if (wantsJson(arguments))
        printJson(credentials, ledger->events.now());
    else
        print(credentials.empty() ? "There are no credentials yet. `api-key create` makes one."
                                  : tableOf(credentials, ledger->events.now()));
    return Exit::Done;
}

Command apiKeyListCommand() {
    return {.name = "api-key list",
            .topic = Topic::Serving,
            .summary = "Show the API's credentials",
            .details = "The ledger keeps only a hash of each token, and its first characters.",
            .examples = {"api-key list --ledger payments.db"},
            .options = outputOption() + ledgerOptions(),
            .run = listApiKeys};
}

const Registration apiKeyListRegistration(apiKeyListCommand);

} // namespace
} // namespace landfall::cli
