#pragma once

#include "engine/core/Bytes.h"

namespace landfall {

/// For keys, hashes, signatures and one message. Its time grows with the square of the length.
std::string encodeBase58(ByteView bytes);

/// True if `text` is the one spelling of exactly `out.size()` bytes.
[[nodiscard]] bool decodeBase58(std::string_view text, std::span<std::uint8_t> out);

[[nodiscard]] bool isBase58Digit(char character);

} // namespace landfall
