#include "engine/solana/Types.h"

#include <algorithm>

namespace landfall {
namespace {

/// No signature ends with this many zeros, except by a chance of one in 2^60.
constexpr std::size_t zerosAfterClientId = 8;

} // namespace

template <>
std::optional<Signature> Signature::fromText(const QString& text) {
    const std::string letters = text.trimmed().toStdString();
    Signature key;
    if (!letters.starts_with(clientIdPrefix) || letters.size() + zerosAfterClientId > key.bytes.size())
        return parse(letters);
    std::ranges::copy(letters, key.bytes.begin());
    return key;
}

QString toText(const Signature& key) {
    const std::string_view letters = asChars(key.bytes);
    return isClientId(key) ? toText(letters.substr(0, letters.find('\0'))) : toText(key.base58());
}

bool isClientId(const Signature& key) {
    const auto end = std::span(key.bytes).last<zerosAfterClientId>();
    return asChars(key.bytes).starts_with(clientIdPrefix) && std::ranges::count(end, 0) == std::ssize(end);
}

} // namespace landfall
