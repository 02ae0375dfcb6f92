#pragma once

#include "engine/core/Bytes.h"

namespace landfall {

/// For keys, hashes and signatures: at most 64 bytes.
std::string encodeBase58(ByteView bytes);

/// True if `text` is the one spelling of exactly `out.size()` bytes, at most 64.
[[nodiscard]] bool decodeBase58(std::string_view text, std::span<std::uint8_t> out);

[[nodiscard]] bool isBase58Digit(char character);

} // namespace landfall
