#pragma once

#include "app/cli/Command.h"

// Options that several commands share. Session.h and Keys.h read them.
namespace landfall::cli {

/// --ledger, --sandbox
Options ledgerOptions();
/// --url, --endpoints, --config, --rate, --patience, --proof, and the sandbox's --fault and --slot-time
Options networkOptions();
/// The rest of the engine's settings, and --log-format.
Options sendingOptions();
/// --keystore, --passphrase-file, --passphrase-fd
Options keystoreOptions();
enum class Payers { One, Several };
/// --signer, --keypair, --key, and the keystore's options
Options keyOptions(Payers payers);
/// --provider, --provider-token-file, --provider-wallet
Options providerOptions();
/// --by and --note
Options decisionOptions(bool required);
Options outputOption();
Options outfileOption();
Options yesOption();

bool wantsJson(const Arguments& arguments);

} // namespace landfall::cli
