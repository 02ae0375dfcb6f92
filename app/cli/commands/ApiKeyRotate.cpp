#include "app/cli/CommonOptions.h"
#include "app/cli/Credentials.h"

namespace landfall::cli {
namespace {

Exit rotateApiKey(const Arguments& arguments) {
    const auto hours = arguments.number("--grace-hours", 0, api::maxGraceHours).value_or(api::defaultGraceHours);
    return issueCredential(arguments, [&](Engine& engine, const QString& actor) {
        return api::rotateCredential(engine, arguments.text("ID"), static_cast<int>(hours), actor);
    });
}

Command apiKeyRotateCommand() {
    return {.name = "api-key rotate",
            .topic = Topic::Serving,
            .summary = "Replace a token by a new one",
            .details = "The new one has the same role, wallets and expiry. Finish retries with the old one: an "
                       "Idempotency-Key belongs to the credential that first sent it.",
            .examples = {"api-key rotate ID --grace-hours 2 --ledger payments.db"},
            .options = credentialArgument() +
                       Options{{"--grace-hours", "N", "How long the old token goes on working. Default: 24."}} +
                       outputOption() + ledgerOptions(),
            .run = rotateApiKey};
}

const Registration apiKeyRotateRegistration(apiKeyRotateCommand);

} // namespace
} // namespace landfall::cli
