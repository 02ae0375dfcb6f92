#include "app/cli/CommonOptions.h"
#include "app/cli/Keys.h"
#include "app/cli/Terminal.h"

namespace landfall::cli {
namespace {

Exit importKey(const Arguments& arguments) {
    addToKeystore(arguments, arguments.text("NAME"), *loadKeyFile(arguments.text("FILE")));
    note(fill("%1 still holds the key in plain text. Delete it once the keystore is backed up.",
              arguments.text("FILE")));
    return Exit::Done;
}

Command keyImportCommand() {
    return {.name = "key import",
            .topic = Topic::Keys,
            .summary = "Copy a key file into the keystore",
            .details = "It prints the address, and creates the keystore if there is none.",
            .examples = {"key import payroll payer.json"},
            .options =
                Options{{.name = "NAME", .help = "What --key will call it.", .required = true},
                        {.name = "FILE",
                         .help = "A solana-keygen file, or a wallet's export of a private key. It is left as it is.",
                         .required = true}} +
                outputOption() + keystoreOptions(),
            .run = importKey};
}

const Registration keyImportRegistration(keyImportCommand);

} // namespace
} // namespace landfall::cli
