#pragma once

#include "app/cli/Arguments.h"
#include "engine/service/Keys.h"

namespace landfall::cli {

/// --keystore, or else the standard one.
QString keystorePath(const Arguments& arguments);
/// From the option `stem`-file or `stem`-fd, or else typed twice.
Secret newPassphrase(const Arguments& arguments, const QString& stem);
/// The passphrase comes from --passphrase-file, --passphrase-fd or the terminal.
Keystore unlockKeystore(const Arguments& arguments);
/// Creates it if there is none, and says so.
Keystore unlockOrCreateKeystore(const Arguments& arguments);
/// Prints the key's address.
void addToKeystore(const Arguments& arguments, const QString& name, const Keypair& key);

/// Warns if other users can read it.
std::shared_ptr<Keypair> loadKeyFile(const QString& path);
/// Every --signer, --keypair and --key; with --keystore alone, all of its keys. Failing those, the key of --config, and
/// then the sandbox's practice key. May be empty.
std::vector<std::shared_ptr<const Signer>> loadKeys(const Arguments& arguments);
/// Those of --signer alone.
std::vector<std::shared_ptr<const Signer>> openSigners(const Arguments& arguments);
/// Refuses unless the options name exactly one key.
std::shared_ptr<const Signer> loadOneKey(const Arguments& arguments);

} // namespace landfall::cli
