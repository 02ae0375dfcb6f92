#include "app/cli/CommonOptions.h"
#include "app/cli/JsonOutput.h"
#include "app/cli/Keys.h"
#include "app/cli/Terminal.h"

#include <QFileInfo>

namespace landfall::cli {
namespace {

Exit listKeys(const Arguments& arguments) {
    const QString path = keystorePath(arguments);
    const bool notYetMade = !arguments.has("--keystore") && !QFileInfo::exists(path);
    const std::vector<KeyEntry> keys = notYetMade ? std::vector<KeyEntry>() : Keystore::list(path);
    if (wantsJson(arguments)) {
        printJson(keys);
        return Exit::Done;
    }
    std::vector<QStringList> rows{{"NAME", "ADDRESS"}};
    for (const KeyEntry& key : keys)
        rows.push_back({key.name, toText(key.address)});
    print(keys.empty() ? "There are no keys yet. `key new` or `key import` adds one." : layOut(rows));
    return Exit::Done;
}

Command keyListCommand() {
    return {.name = "key list",
            .topic = Topic::Keys,
            .summary = "Show the keystore's names and addresses",
            .details = "It needs no passphrase.",
            .examples = {"key list"},
            .options = outputOption() + Options{keystoreOptions().front()},
            .run = listKeys};
}

const Registration keyListRegistration(keyListCommand);

} // namespace
} // namespace landfall::cli
