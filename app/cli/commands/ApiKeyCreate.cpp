#include "app/cli/CommonOptions.h"
#include "app/cli/Credentials.h"

namespace landfall::cli {
namespace {

Exit createApiKey(const Arguments& arguments) {
    const api::Credential wanted{.name = arguments.text("--name"),
                                 .role = arguments.choice<api::Role>("--role").value_or(api::Role::Developer),
                                 .wallets = arguments.all("--wallet"),
                                 .expiresAt = arguments.time("--expires")};
    return issueCredential(
        arguments, [&](Engine& engine, const QString& actor) { return api::createCredential(engine, wanted, actor); });
}

Command apiKeyCreateCommand() {
    const Options own{{.name = "--name", .value = "NAME", .help = "Who or what will use it.", .required = true},
                      {.name = "--role",
                       .value = "ROLE",
                       .help = "Default: api_developer, which can pay.",
                       .choices = choicesOf<api::Role>()},
                      {"--expires", "TIME", "When it stops working, such as 2030-01-31T17:00:00Z. Default: never."}};
    return {.name = "api-key create",
            .topic = Topic::Serving,
            .summary = "Make a token for a client of the API",
            .details = "Without --wallet it may use every wallet. A running server accepts it at once.",
            .examples = {"api-key create --name billing --ledger payments.db"},
            .options = own + walletOption() + outputOption() + ledgerOptions(),
            .run = createApiKey};
}

const Registration apiKeyCreateRegistration(apiKeyCreateCommand);

} // namespace
} // namespace landfall::cli
