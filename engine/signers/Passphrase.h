#pragma once

#include "engine/solana/Secret.h"

#include <QString>

// A passphrase is one line, without its line end. Each of these throws Refusal if it is empty or cannot be read.

namespace landfall {

constexpr std::size_t maxPassphraseBytes = 1024;

Secret passphraseFromFile(const QString& path);

/// An API token: the first line of a file, without spaces around it.
QString readTokenFile(const QString& path);

/// Leaves the descriptor open at the next line.
Secret passphraseFromDescriptor(int descriptor);

/// Asks on the process's terminal, without echo.
Secret promptForPassphrase(const QString& prompt);
Secret promptForPassphrase(const QString& prompt, int terminal);

} // namespace landfall
