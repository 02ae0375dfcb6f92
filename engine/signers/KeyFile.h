#pragma once

#include "engine/core/Reason.h"
#include "engine/solana/Keypair.h"

// A key is 64 bytes: the seed and then the public key. solana-keygen writes them as a JSON array, and wallets export
// them in base58. Both are read, and the first is written.

namespace landfall {

struct LoadedKey {
    std::shared_ptr<Keypair> keypair;
    Reason warning; ///< Set when other users can read the file.
};

/// Throws Refusal, whose message never quotes the content.
LoadedKey readKeyFile(const QString& given);

/// With mode 0600. Refuses to replace a file.
void writeKeyFile(const QString& path, const Keypair& keypair);

} // namespace landfall
