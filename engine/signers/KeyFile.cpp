#include "engine/signers/KeyFile.h"

#include "engine/core/Error.h"
#include "engine/domain/codes/KeyCodes.h"
#include "engine/signers/PrivateFile.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <charconv>

namespace landfall {
namespace {

constexpr std::size_t keyFileNumbers = 64;
constexpr std::size_t maxKeyFileBytes = 4096;

/// Not with the JSON library, which would leave copies of the key in ordinary memory.
std::optional<Secret> parseKeyNumbers(std::string_view text) {
    const auto skipSpace = [&] { text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size())); };
    const auto take = [&](std::string_view expected) {
        skipSpace();
        const bool found = text.starts_with(expected);
        text.remove_prefix(found ? expected.size() : 0);
        skipSpace();
        return found;
    };
    take("\ufeff");
    Secret key(keyFileNumbers);
    for (std::size_t i = 0; i < keyFileNumbers; ++i) {
        if (!take(i == 0 ? "[" : ","))
            return std::nullopt;
        const auto number = std::from_chars(text.data(), text.data() + text.size(), key.bytes()[i]);
        if (number.ec != std::errc())
            return std::nullopt;
        text.remove_prefix(number.ptr - text.data());
    }
    return take("]") && text.empty() ? std::optional(std::move(key)) : std::nullopt;
}

bool isPastedKey(const QString& path) {
    static const QRegularExpression key(QStringLiteral(R"(^\s*(?:\[\s*\d|\w{64,}\s*$|(?:[a-z]+\s+){11}))"));
    return path.contains(key) && !QFileInfo::exists(path);
}

} // namespace

LoadedKey readKeyFile(const QString& path) {
    if (isPastedKey(path))
        throw Refusal(codes::keyInPlaceOfPath());
    const Reason what = codes::theKeyFile(printable(path));
    const Descriptor file = openPrivateFile(path, what);
    const Secret text = readSecret(file.get(), what, maxKeyFileBytes, ReadUntil::End);
    const auto key = parseKeyNumbers(asChars(text.bytes()));
    if (!key)
        throw Refusal(codes::notAKeyFile(printable(path)));
    LoadedKey loaded{std::make_shared<Keypair>(key->bytes().first<Keypair::seedSize>()), {}};
    if (!std::ranges::equal(loaded.keypair->address().bytes, key->bytes().subspan(Keypair::seedSize)))
        throw Refusal(codes::keyHalvesDiffer(what));
    if (othersCanRead(file))
        loaded.warning = codes::keyFileIsOpen(what);
    return loaded;
}

void writeKeyFile(const QString& path, const Keypair& keypair) {
    Secret text(4 * keyFileNumbers + 1);
    char* const start = reinterpret_cast<char*>(text.bytes().data());
    char* end = start;
    for (const std::uint8_t byte : keypair.secret().bytes()) {
        *end = end == start ? '[' : ',';
        end = std::to_chars(end + 1, end + 4, byte).ptr;
    }
    *end = ']';
    writePrivateFile(path, text.bytes().first(end + 1 - start), IfExists::Refuse);
}

} // namespace landfall
