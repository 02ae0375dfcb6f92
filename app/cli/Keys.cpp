#include "app/cli/Keys.h"

#include "app/cli/CommonOptions.h"
#include "app/cli/JsonOutput.h"
#include "app/cli/Terminal.h"
#include "engine/core/SystemClock.h"
#include "engine/platform/Folders.h"
#include "engine/service/Keys.h"
#include "engine/service/Practice.h"
#include "engine/service/Signers.h"

#include <QFileInfo>

namespace landfall::cli {
namespace {

std::optional<Secret> givenPassphrase(const Arguments& arguments, const QString& stem) {
    arguments.allowOneOf({stem + "-file", stem + "-fd"});
    if (arguments.has(stem + "-file"))
        return passphraseFromFile(arguments.text(stem + "-file"));
    if (const auto descriptor = arguments.number(stem + "-fd", 0, 65'535))
        return passphraseFromDescriptor(static_cast<int>(*descriptor));
    return std::nullopt;
}

Secret promptForNewPassphrase() {
    Secret passphrase = promptForPassphrase("New passphrase: ");
    const Secret again = promptForPassphrase("The same again: ");
    if (!std::ranges::equal(passphrase.bytes(), again.bytes()))
        throw Refusal("the two passphrases differ");
    return passphrase;
}

} // namespace

QString keystorePath(const Arguments& arguments) {
    return arguments.has("--keystore") ? arguments.text("--keystore") : defaultKeystorePath();
}

Secret newPassphrase(const Arguments& arguments, const QString& stem) {
    auto given = givenPassphrase(arguments, stem);
    return given ? std::move(*given) : promptForNewPassphrase();
}

Keystore unlockKeystore(const Arguments& arguments) {
    const QString path = keystorePath(arguments);
    if (!QFileInfo::exists(path))
        throw Refusal(fill("There is no keystore at %1. `key new` or `key import` creates one.", path));
    auto passphrase = givenPassphrase(arguments, "--passphrase");
    if (!passphrase)
        passphrase = promptForPassphrase(fill("Passphrase for %1: ", printable(path)));
    return Keystore::unlock(path, *passphrase);
}

Keystore unlockOrCreateKeystore(const Arguments& arguments) {
    const QString path = keystorePath(arguments);
    if (QFileInfo::exists(path))
        return unlockKeystore(arguments);
    const Secret passphrase = newPassphrase(arguments, "--passphrase");
    prepareFolderFor(path);
    Keystore keystore = Keystore::create(path, passphrase);
    note(fill("Created the keystore %1. Keep a copy of it and its passphrase: nothing else can recover its keys.",
              path));
    return keystore;
}

void addToKeystore(const Arguments& arguments, const QString& name, const Keypair& key) {
    const KeyEntry entry = unlockOrCreateKeystore(arguments).add(name, key);
    if (wantsJson(arguments))
        printJson(entry);
    else
        print(toText(entry.address));
}

std::shared_ptr<Keypair> loadKeyFile(const QString& path) {
    LoadedKey key = readKeyFile(path);
    if (!key.warning.isEmpty())
        warn(toText(key.warning));
    return std::move(key.keypair);
}

std::vector<std::shared_ptr<const Signer>> openSigners(const Arguments& arguments) {
    const AskForPin askForPin = [] { return promptForPassphrase("PIN of the token: "); };
    SystemClock clock;
    std::vector<std::shared_ptr<const Signer>> signers;
    for (const QString& name : arguments.all("--signer"))
        signers.push_back(clock.run(openSigner(name, askForPin)));
    return signers;
}

std::vector<std::shared_ptr<const Signer>> loadKeys(const Arguments& arguments) {
    std::vector<std::shared_ptr<const Signer>> keys = openSigners(arguments);
    for (const QString& path : arguments.all("--keypair"))
        keys.push_back(loadKeyFile(path));
    if (arguments.has("--key")) {
        const Keystore keystore = unlockKeystore(arguments);
        for (const QString& name : arguments.all("--key"))
            keys.push_back(keystore.get(name));
    } else if (arguments.has("--keystore")) {
        std::ranges::move(unlockKeystore(arguments).all(), std::back_inserter(keys));
    }
    if (!keys.empty() || arguments.has("--keystore"))
        return keys;
    if (arguments.has("--config")) {
        if (const QString path = readSolanaConfig(arguments.text("--config")).keypairPath; !path.isEmpty())
            return {loadKeyFile(path)};
    }
    if (arguments.has("--sandbox"))
        keys.push_back(practiceKey());
    return keys;
}

std::shared_ptr<const Signer> loadOneKey(const Arguments& arguments) {
    arguments.allowOneOf({"--signer", "--keypair", "--key"});
    arguments.allowOneOf({"--signer", "--keypair", "--keystore"});
    const auto keys = loadKeys(arguments);
    if (keys.empty())
        throw Refusal("Say who signs: --keypair FILE, --key NAME for a key in the keystore, or --signer NAME.");
    if (keys.size() > 1)
        throw Refusal("The keystore has several keys. Say which one signs with --key NAME; `key list` shows them.");
    return keys.front();
}

} // namespace landfall::cli
