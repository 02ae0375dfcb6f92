#include "app/cli/CommonOptions.h"
#include "app/cli/Keys.h"
#include "app/cli/Terminal.h"

namespace landfall::cli {
namespace {

Exit changePassphrase(const Arguments& arguments) {
    Keystore keystore = unlockKeystore(arguments);
    keystore.changePassphrase(newPassphrase(arguments, "--new-passphrase"));
    print(
        fill("Changed the passphrase of %1. Earlier copies of the file still open with the old one.", keystore.path()));
    return Exit::Done;
}

Command keyPasswdCommand() {
    return {.name = "key passwd",
            .topic = Topic::Keys,
            .summary = "Change the keystore's passphrase",
            .examples = {"key passwd"},
            .options = keystoreOptions() +
                       underHeading("Keys", {{"--new-passphrase-file", "FILE",
                                              "Read the new passphrase from this file's first line. Default: ask."},
                                             {"--new-passphrase-fd", "N",
                                              "Read the new passphrase from this open descriptor."}}),
            .run = changePassphrase};
}

const Registration keyPasswdRegistration(keyPasswdCommand);

} // namespace
} // namespace landfall::cli
