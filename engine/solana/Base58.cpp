#include "engine/solana/Base58.h"

#include <boost/container/small_vector.hpp>

#include <algorithm>
#include <array>

namespace landfall {
namespace {

constexpr std::string_view alphabet = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";
constexpr std::size_t digitsPerLimb = 5;
constexpr std::uint64_t limbBase = 58ULL * 58 * 58 * 58 * 58;
constexpr std::uint8_t noDigit = 255;

constexpr auto digitValues = [] {
    std::array<std::uint8_t, 256> values{};
    values.fill(noDigit);
    for (std::size_t i = 0; i < alphabet.size(); ++i)
        values[static_cast<std::uint8_t>(alphabet[i])] = static_cast<std::uint8_t>(i);
    return values;
}();

/// The parts of a large number, least significant first. Those of a signature stay on the stack.
using Numbers = boost::container::small_vector<std::uint32_t, 33>;

std::size_t leadingZeros(ByteView bytes) {
    return std::ranges::find_if(bytes, [](std::uint8_t byte) { return byte != 0; }) - bytes.begin();
}

} // namespace

bool isBase58Digit(char character) {
    return digitValues[static_cast<std::uint8_t>(character)] != noDigit;
}

std::string encodeBase58(ByteView bytes) {
    Numbers limbs(bytes.size() / 3 + 1); // Five digits each, which hold more than three bytes.
    std::size_t used = 0;
    for (std::size_t at = 0; at < bytes.size(); at += 4) {
        const ByteView word = bytes.subspan(at, std::min<std::size_t>(4, bytes.size() - at));
        std::uint64_t carry = 0;
        for (const std::uint8_t byte : word)
            carry = carry << 8U | byte;
        for (std::size_t i = 0; i < used || carry != 0; ++i) {
            carry += std::uint64_t{limbs[i]} << (8 * word.size());
            limbs[i] = static_cast<std::uint32_t>(carry % limbBase);
            carry /= limbBase;
            used = std::max(used, i + 1);
        }
    }
    std::string text;
    text.reserve(used * digitsPerLimb);
    for (std::size_t i = 0; i < used; ++i) {
        for (std::size_t digit = 0; digit < digitsPerLimb && (limbs[i] != 0 || i + 1 < used); ++digit) {
            text += alphabet[limbs[i] % 58];
            limbs[i] /= 58;
        }
    }
    text.append(leadingZeros(bytes), alphabet[0]);
    std::ranges::reverse(text);
    return text;
}

bool decodeBase58(std::string_view text, std::span<std::uint8_t> out) {
    if (text.size() > 2 * out.size() || !std::ranges::all_of(text, isBase58Digit))
        return false;
    Numbers words(out.size() / 2 + 1); // A digit is less than a byte, so any such text has room.
    std::size_t used = 0;
    for (std::size_t at = 0; at < text.size(); at += digitsPerLimb) {
        std::uint64_t carry = 0;
        std::uint64_t scale = 1;
        for (const char digit : text.substr(at, digitsPerLimb)) {
            carry = carry * 58 + digitValues[static_cast<std::uint8_t>(digit)];
            scale *= 58;
        }
        for (std::size_t i = 0; i < used || carry != 0; ++i) {
            carry += words[i] * scale;
            words[i] = static_cast<std::uint32_t>(carry);
            carry >>= 32U;
            used = std::max(used, i + 1);
        }
    }
    for (std::size_t i = 0; i < std::max(out.size(), used * 4); ++i) {
        const auto byte = static_cast<std::uint8_t>(words[i / 4] >> (8 * (i % 4)));
        if (i < out.size())
            out[out.size() - 1 - i] = byte;
        else if (byte != 0)
            return false;
    }
    // Each leading zero byte is written as one "1", so a text of another length never passes.
    return leadingZeros(out) == std::min(text.find_first_not_of(alphabet[0]), text.size());
}

} // namespace landfall
