#pragma once

#include <QString>

namespace landfall {

/// What Landfall takes from the Solana CLI's config.yml. A setting that it lacks is empty.
struct SolanaConfig {
    QString url;
    QString keypairPath;
};

/// Throws Refusal, whose message never quotes the content: the URL may carry a key.
SolanaConfig readSolanaConfig(const QString& path);

} // namespace landfall
