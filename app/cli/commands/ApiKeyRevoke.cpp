#include "app/cli/CommonOptions.h"
#include "app/cli/Credentials.h"

namespace landfall::cli {
namespace {

Exit revokeApiKey(const Arguments& arguments) {
    return changeCredential(
        arguments, [&](Engine& engine, const QString& actor) { return api::revokeCredential(engine, arguments.text("ID"), actor); });
}

Command apiKeyRevokeCommand() {
    return {.name = "api-key revoke",
            .topic = Topic::Serving,
            .summary = "Stop a token from working",
            .details = "It holds from the next request on. Payments that were accepted and recurring payments go on.",
            .examples = {"api-key revoke ID --ledger payments.db"},
            .options = credentialArgument() + outputOption() + ledgerOptions(),
            .run = revokeApiKey};
}

const Registration apiKeyRevokeRegistration(apiKeyRevokeCommand);

} // namespace
} // namespace landfall::cli
