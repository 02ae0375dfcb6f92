#pragma once

#include "app/cli/Command.h"
#include "engine/api/Management.h"

// What the `api-key` commands share.
namespace landfall::cli {

/// ID
Options credentialArgument();
/// --wallet
Options walletOption();

/// Gives `change` the engine and the name to record, and prints the credential as it is afterwards.
Exit changeCredential(const Arguments& arguments,
                      const std::function<api::Credential(Engine&, const QString& actor)>& change);
/// The same for a change that makes a token. As text, the token alone goes to stdout, so that a shell can capture it.
Exit issueCredential(const Arguments& arguments,
                     const std::function<api::IssuedCredential(Engine&, const QString& actor)>& issue);

QString tableOf(const std::vector<api::Credential>& credentials, Timestamp now);

} // namespace landfall::cli
