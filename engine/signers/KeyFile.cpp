#include "engine/signers/KeyFile.h"

#include "engine/core/Error.h"
#include "engine/domain/SecretText.h"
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

/// As a wallet exports it, and perhaps in the quotes or spaces that came along.
std::string_view exportedWord(std::string_view text) {
    constexpr std::string_view around = " \t\r\n\"'\ufeff";
    text.remove_prefix(std::min(text.find_first_not_of(around), text.size()));
    return text.substr(0, text.find_last_not_of(around) + 1);
}

Secret parseKey(std::string_view text, const QString& path) {
    if (auto numbers = parseKeyNumbers(text))
        return std::move(*numbers);
    Secret key(keyFileNumbers);
    if (decodeBase58(exportedWord(text), key.bytes()))
        return key;
    if (Address::parse(exportedWord(text)))
        throw Refusal(codes::keyFileIsAddress(printable(path)));
    throw Refusal(resemblesSeedPhrase(exportedWord(text)) ? codes::keyFileIsSeedPhrase(printable(path))
                                                          : codes::notAKeyFile(printable(path)));
}

/// The Solana CLI takes more than paths where it takes a key. Gives the path, or throws Refusal.
QString pathOfKeyFile(const QString& given) {
    static const QRegularExpression scheme(QStringLiteral("^file:(//)?"));
    static const QRegularExpression numbers(QStringLiteral(R"(^\s*\[\s*\d)"));
    if (QFileInfo::exists(given))
        return given;
    if (given.startsWith(u"usb://"))
        throw Refusal(codes::keyOnHardwareWallet());
    if (given.startsWith(u"prompt:") || given == u"ASK")
        throw Refusal(codes::keyByPrompt());
    if (resemblesSeedPhrase(given.toStdString()))
        throw Refusal(codes::seedPhraseInPlaceOfPath());
    if (given.contains(numbers) || mayBeSecret(given.toStdString()))
        throw Refusal(codes::keyInPlaceOfPath());
    return QString(given).remove(scheme);
}

} // namespace

LoadedKey readKeyFile(const QString& given) {
    const QString path = pathOfKeyFile(given);
    const Reason what = codes::theKeyFile(printable(path));
    const Descriptor file = openPrivateFile(path, what);
    const Secret text = readSecret(file.get(), what, maxKeyFileBytes, ReadUntil::End);
    const Secret key = parseKey(asChars(text.bytes()), path);
    LoadedKey loaded{std::make_shared<Keypair>(key.bytes().first<Keypair::seedSize>()), {}};
    if (!std::ranges::equal(loaded.keypair->address().bytes, key.bytes().subspan(Keypair::seedSize)))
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
