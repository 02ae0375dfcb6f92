#include "app/cli/CommonOptions.h"
#include "app/cli/Keys.h"

namespace landfall::cli {
namespace {

Exit newKey(const Arguments& arguments) {
    addToKeystore(arguments, arguments.text("NAME"), *Keypair::generate());
    return Exit::Done;
}

Command keyNewCommand() {
    return {.name = "key new",
            .topic = Topic::Keys,
            .summary = "Make a key in the encrypted keystore",
            .details = "It prints the address, and creates the keystore if there is none.",
            .examples = {"key new payroll"},
            .options = Options{{.name = "NAME", .help = "What --key will call it.", .required = true}} +
                       outputOption() + keystoreOptions(),
            .run = newKey};
}

const Registration keyNewRegistration(keyNewCommand);

} // namespace
} // namespace landfall::cli
