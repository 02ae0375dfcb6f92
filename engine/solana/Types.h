#pragma once

#include "engine/core/Quantity.h"
#include "engine/solana/Base58.h"

#include <array>
#include <cstring>

namespace landfall {

using Slot = Quantity<struct SlotTag>;
using BlockHeight = Quantity<struct BlockHeightTag>;
using Lamports = Quantity<struct LamportsTag>;
/// Base units of some asset.
using Amount = Quantity<struct AmountTag>;

/// Bytes inside the engine, base58 at its edges.
template <class Tag, std::size_t Size>
struct Identifier {
    std::array<std::uint8_t, Size> bytes{};

    static std::optional<Identifier> parse(std::string_view text) {
        Identifier parsed;
        return decodeBase58(text, parsed.bytes) ? std::optional(parsed) : std::nullopt;
    }
    static std::optional<Identifier> fromText(const QString& text) { return parse(text.trimmed().toStdString()); }
    static Identifier read(ByteReader& reader) {
        Identifier value;
        const ByteView taken = reader.take(Size);
        std::copy(taken.begin(), taken.end(), value.bytes.begin());
        return value;
    }

    [[nodiscard]] std::string base58() const { return encodeBase58(bytes); }
    /// Nearly all that differ do so in the first byte, which saves a call.
    bool operator==(const Identifier& other) const { return bytes[0] == other.bytes[0] && bytes == other.bytes; }
    auto operator<=>(const Identifier& other) const {
        return std::memcmp(bytes.data(), other.bytes.data(), Size) <=> 0;
    }
};

using Address = Identifier<struct AddressTag, 32>;
using Blockhash = Identifier<struct BlockhashTag, 32>;
using Signature = Identifier<struct SignatureTag, 64>;

template <class Tag, std::size_t Size>
QString toText(const Identifier<Tag, Size>& identifier) {
    return toText(identifier.base58());
}

// An order to a custody provider has no signature when it is stored, so its client id is the key in a signature's
// place: the id's letters, and then zeros. These two read and show such a key as the id.
template <>
std::optional<Signature> Signature::fromText(const QString& text);
QString toText(const Signature& key);

constexpr std::string_view clientIdPrefix = "lf-";
[[nodiscard]] bool isClientId(const Signature& key);

struct Account {
    Lamports lamports;
    Address owner;
    bool executable = false;
    Bytes data;
    bool operator==(const Account&) const = default;
};

/// Blocks for which a blockhash stays valid (Agave's MAX_PROCESSING_AGE).
constexpr std::uint64_t blockhashLife = 150;

/// What fixes the blocks that can execute a transaction. The last of them is at `lastValidHeight` + 1.
struct Lifetime {
    Blockhash blockhash;
    Slot slot;
    BlockHeight lastValidHeight;
};

} // namespace landfall

template <class Tag, std::size_t Size>
struct std::hash<landfall::Identifier<Tag, Size>> {
    std::size_t operator()(const landfall::Identifier<Tag, Size>& identifier) const noexcept {
        return std::hash<std::string_view>()(landfall::asChars(identifier.bytes));
    }
};
