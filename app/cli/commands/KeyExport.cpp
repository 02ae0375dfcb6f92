#include "app/cli/CommonOptions.h"
#include "app/cli/Keys.h"
#include "app/cli/Terminal.h"
#include "engine/service/Keys.h"

namespace landfall::cli {
namespace {

Exit exportKey(const Arguments& arguments) {
    const auto key = unlockKeystore(arguments).get(arguments.text("NAME"));
    writeKeyFile(arguments.text("FILE"), *key);
    print(fill("Wrote the key of %1 to %2, in plain text. Whoever reads it can spend the money.", key->address(),
               arguments.text("FILE")));
    return Exit::Done;
}

Command keyExportCommand() {
    return {.name = "key export",
            .topic = Topic::Keys,
            .summary = "Write a key as a solana-keygen file",
            .details = "Only you can read the file, and it is not encrypted.",
            .examples = {"key export payroll payer.json"},
            .options = Options{{.name = "NAME", .help = "The key's name or address.", .required = true},
                               {.name = "FILE", .help = "It must not exist yet.", .required = true}} +
                       keystoreOptions(),
            .run = exportKey};
}

const Registration keyExportRegistration(keyExportCommand);

} // namespace
} // namespace landfall::cli
