#include "app/cli/CommonOptions.h"
#include "app/cli/Credentials.h"

namespace landfall::cli {
namespace {

Exit revokeApiKey(const Arguments& arguments) {
    const auto revoke = arguments.has("--hold") ? api::revokeAndHold : api::revokeCredential;
    return changeCredential(
        arguments, [&](Engine& engine, const QString& actor) { return revoke(engine, arguments.text("ID"), actor); });
}

Command apiKeyRevokeCommand() {
    return {.name = "api-key revoke",
            .topic = Topic::Serving,
            .summary = "Stop a token from working",
            .details = "It holds from the next request on. Payments that were accepted and recurring payments go on, "
                       "unless they are held.",
            .examples = {"api-key revoke ID --ledger payments.db"},
            .options = credentialArgument() +
                       Options{{"--hold", "",
                                "Also make its unsigned payments, and its schedules' periods, wait for an approval."}} +
                       outputOption() + ledgerOptions(),
            .run = revokeApiKey};
}

const Registration apiKeyRevokeRegistration(apiKeyRevokeCommand);

} // namespace
} // namespace landfall::cli
