#include "app/cli/CommonOptions.h"
#include "app/cli/Credentials.h"

namespace landfall::cli {
namespace {

Exit scopeApiKey(const Arguments& arguments) {
    arguments.allowOneOf({"--all", "--wallet"});
    if (!arguments.has("--all") && !arguments.has("--wallet"))
        throw Refusal("Say which wallets it may use: --wallet WALLET..., or --all.");
    return changeCredential(arguments, [&](Engine& engine, const QString& actor) {
        return api::scopeCredential(engine, arguments.text("ID"), arguments.all("--wallet"), actor);
    });
}

Command apiKeyScopeCommand() {
    return {.name = "api-key scope",
            .topic = Topic::Serving,
            .summary = "Set the wallets that a token may use",
            .details = "It neither sees nor changes the payments of other wallets.",
            .examples = {"api-key scope ID --wallet ADDRESS --ledger payments.db"},
            .options = credentialArgument() + walletOption() + Options{{"--all", "", "Every wallet, now and later."}} +
                       outputOption() + ledgerOptions(),
            .run = scopeApiKey};
}

const Registration apiKeyScopeRegistration(apiKeyScopeCommand);

} // namespace
} // namespace landfall::cli
