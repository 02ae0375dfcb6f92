#include "engine/solana/Base58.h"

#include <boost/container/small_vector.hpp>
#include <gmp.h>

#include <algorithm>
#include <array>

namespace landfall {
namespace {

constexpr std::string_view alphabet = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";
constexpr int base = 58;
constexpr std::uint8_t noDigit = 255;

constexpr auto digitValues = [] {
    std::array<std::uint8_t, 256> values{};
    values.fill(noDigit);
    for (std::size_t i = 0; i < alphabet.size(); ++i)
        values[static_cast<std::uint8_t>(alphabet[i])] = static_cast<std::uint8_t>(i);
    return values;
}();

/// A large number as GMP takes it, least significant part first. That of a signature stays on the stack.
using Limbs = boost::container::small_vector<mp_limb_t, 20>;
constexpr std::size_t limbBytes = sizeof(mp_limb_t);

std::size_t leadingZeros(ByteView bytes) {
    return std::ranges::find_if(bytes, [](std::uint8_t byte) { return byte != 0; }) - bytes.begin();
}

} // namespace

bool isBase58Digit(char character) {
    return digitValues[static_cast<std::uint8_t>(character)] != noDigit;
}

std::string encodeBase58(ByteView bytes) {
    const std::size_t zeros = leadingZeros(bytes);
    const ByteView number = bytes.subspan(zeros);
    std::string text(zeros, alphabet[0]);
    if (number.empty())
        return text;

    Limbs limbs((number.size() + limbBytes - 1) / limbBytes);
    for (std::size_t i = 0; i < number.size(); ++i)
        limbs[i / limbBytes] |= mp_limb_t{number[number.size() - 1 - i]} << (8 * (i % limbBytes));
    // No byte needs more than two digits.
    boost::container::small_vector<std::uint8_t, 128> digits(2 * limbBytes * limbs.size());
    digits.resize(mpn_get_str(digits.data(), base, limbs.data(), std::ssize(limbs)));
    const ByteView written(digits.data(), digits.size());
    const ByteView significant = written.subspan(leadingZeros(written));
    text.resize(zeros + significant.size());
    std::ranges::transform(significant, text.data() + zeros, [](std::uint8_t digit) { return alphabet[digit]; });
    return text;
}

bool decodeBase58(std::string_view text, std::span<std::uint8_t> out) {
    if (text.size() > 2 * out.size() || !std::ranges::all_of(text, isBase58Digit))
        return false;
    boost::container::small_vector<std::uint8_t, 128> digits(text.size());
    std::ranges::transform(text, digits.data(), [](char each) { return digitValues[static_cast<std::uint8_t>(each)]; });
    // A digit is less than a byte, and GMP wants one limb to spare.
    Limbs limbs(2 * out.size() / limbBytes + 2);
    const std::size_t used = text.empty() ? 0 : mpn_set_str(limbs.data(), digits.data(), digits.size(), base);
    for (std::size_t i = 0; i < std::max(out.size(), used * limbBytes); ++i) {
        const auto byte = static_cast<std::uint8_t>(limbs[i / limbBytes] >> (8 * (i % limbBytes)));
        if (i < out.size())
            out[out.size() - 1 - i] = byte;
        else if (byte != 0)
            return false;
    }
    // Each leading zero byte is written as one "1", so a text of another length never passes.
    return leadingZeros(out) == std::min(text.find_first_not_of(alphabet[0]), text.size());
}

} // namespace landfall
