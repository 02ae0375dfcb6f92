#pragma once

#include "engine/solana/Types.h"

#include <tl/expected.hpp>

namespace landfall {

/// What Argon2id spends on one passphrase.
struct KdfCost {
    std::uint64_t passes = 3;
    std::uint64_t memoryKiB = std::uint64_t{256} * 1024;
    bool operator==(const KdfCost&) const = default;

    /// Protects nothing: for tests.
    static constexpr KdfCost minimal() { return {1, 8}; }
    /// The upper bounds keep a damaged file from taking all the memory or hours.
    [[nodiscard]] bool isWithinBounds() const;
};

/// The public part of a stored key.
struct KeyEntry {
    QString name;
    Address address;
    QString tag; ///< The caller's own. It lets a repeated request find the key that it made.
    bool operator==(const KeyEntry&) const = default;
};

enum class KeystoreFlaw { NotAKeystore, LaterVersion, Damaged };

/// A keystore file as it lies on disk. docs/keys.md describes the format.
struct SealedKeystore {
    static constexpr std::size_t maxKeys = 10'000;
    static constexpr qint64 maxBytes = qint64{32} * 1024 * 1024;

    KdfCost cost;
    std::array<std::uint8_t, 16> salt{};
    std::vector<KeyEntry> entries;
    std::array<std::uint8_t, 24> nonce{};
    Bytes seeds; ///< Encrypted, in the order of `entries`.
    bool operator==(const SealedKeystore&) const = default;

    [[nodiscard]] static tl::expected<SealedKeystore, KeystoreFlaw> parse(std::string_view text);
    [[nodiscard]] std::string serialize() const;
    /// All that is readable without the passphrase. The encryption authenticates it.
    [[nodiscard]] std::string publicPart() const;
};

} // namespace landfall
