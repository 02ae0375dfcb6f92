#pragma once

#include "engine/core/Reason.h"
#include "engine/solana/Keypair.h"

// solana-keygen's files: a JSON array of 64 numbers, the seed and then the public key.

namespace landfall {

struct LoadedKey {
    std::shared_ptr<Keypair> keypair;
    Reason warning; ///< Set when other users can read the file.
};

/// Throws Refusal, whose message never quotes the content.
LoadedKey readKeyFile(const QString& path);

/// With mode 0600. Refuses to replace a file.
void writeKeyFile(const QString& path, const Keypair& keypair);

} // namespace landfall
