#include "engine/files/Cell.h"

#include "engine/domain/SecretText.h"
#include "engine/domain/codes/FileCodes.h"
#include "engine/solana/Keypair.h"

#include <QRegularExpression>
#include <algorithm>

namespace landfall {
namespace {

using namespace std::string_view_literals;

constexpr qsizetype longestQuote = 60;

constexpr std::array blanks{" "sv,      "\t"sv,     "\n"sv,     "\r"sv,     "\u00a0"sv,      "\u2002"sv,
                            "\u2003"sv, "\u2007"sv, "\u2009"sv, "\u200b"sv, "\u200e"sv,      "\u200f"sv,
                            "\u202f"sv, "\u2060"sv, "\u3000"sv, "\ufeff"sv, "\xe2\x80\xac"sv};

bool isVisibleAscii(char character) {
    return character > ' ' && character <= '~';
}

std::string_view trimCellStart(std::string_view text) {
    while (!text.empty() && !isVisibleAscii(text.front())) {
        const auto* blank = std::ranges::find_if(blanks, [&](auto each) { return text.starts_with(each); });
        if (blank == blanks.end())
            break;
        text.remove_prefix(blank->size());
    }
    return text;
}

/// The first word that is as long as 64 bytes in base58 are. Empty if there is none.
std::string_view longBase58Word(std::string_view text) {
    constexpr std::size_t shortest = 80;
    std::size_t run = 0;
    for (std::size_t i = 0; i <= text.size(); ++i) {
        if (i < text.size() && isBase58Digit(text[i]))
            ++run;
        else if (run >= shortest)
            return text.substr(i - run, run);
        else
            run = 0;
    }
    return {};
}

} // namespace

std::string_view trimCellEnd(std::string_view text) {
    while (!text.empty() && !isVisibleAscii(text.back())) {
        const auto* blank = std::ranges::find_if(blanks, [&](auto each) { return text.ends_with(each); });
        if (blank == blanks.end())
            break;
        text.remove_suffix(blank->size());
    }
    return text;
}

std::string_view trimCell(std::string_view text) {
    return trimCellEnd(trimCellStart(text));
}

QString quoteCell(std::string_view text) {
    return u'"' + unlessSecret(toText(text), longestQuote) + u'"';
}

QString foldCell(std::string_view text) {
    QString word = toText(text).normalized(QString::NormalizationForm_KD).toLower();
    word.removeIf([](QChar character) { return !character.isLetterOrNumber(); });
    return word;
}

bool needsFormulaGuard(std::string_view text) {
    // Looking past apostrophes means that text which starts with one is guarded too, and so comes back whole.
    text.remove_prefix(std::min(text.find_first_not_of('\''), text.size()));
    if (text.starts_with('\t') || text.starts_with('\r') || text.starts_with('\n'))
        return true;
    text = trimCellStart(text);
    constexpr std::array starts{"="sv, "+"sv, "-"sv, "@"sv, "＝"sv, "＋"sv, "－"sv, "＠"sv};
    return std::ranges::any_of(starts, [&](auto start) { return text.starts_with(start); });
}

std::string_view withoutFormulaGuard(std::string_view text) {
    return text.starts_with('\'') && needsFormulaGuard(text) ? text.substr(1) : text;
}

tl::expected<Address, Reason> addressInCell(std::string_view text) {
    if (const auto address = Address::parse(text))
        return *address;
    if (text.empty())
        return tl::unexpected(codes::addressMissing());
    if (holdsSecretKey(text) || resemblesSeedPhrase(text))
        return tl::unexpected(codes::secretInPlaceOfAddress());
    Reason cause = codes::addressLength();
    const auto* stranger = std::ranges::find_if_not(text, isBase58Digit);
    if (text.starts_with("0x"))
        cause = codes::addressOfOtherChain();
    else if (text.ends_with(".sol"))
        cause = codes::addressIsName();
    else if (text.find_first_of(" \t\n") != std::string_view::npos)
        cause = codes::addressHasSpace();
    else if (stranger != text.end())
        cause = isVisibleAscii(*stranger) ? codes::notInBase58(quoteCell({stranger, 1}))
                                          : codes::lookAlikeCharacter(stranger - text.begin() + 1);
    return tl::unexpected(codes::notAnAddress(quoteCell(text), cause));
}

bool isAddressCell(std::string_view text) {
    return Address::parse(trimCell(text)).has_value();
}

bool holdsSecretKey(std::string_view text) {
    constexpr std::size_t shortestKeyFile = 128;
    static const QRegularExpression keyFile(QStringLiteral(R"(\[(?:\s*\d{1,3}\s*,){63})"));
    if (text.size() >= shortestKeyFile && toText(text).contains(keyFile))
        return true;
    std::array<std::uint8_t, 2 * Keypair::seedSize> bytes{};
    const std::string_view word = longBase58Word(text);
    if (word.empty() || !decodeBase58(word, bytes))
        return false;
    // A key ends with the address of its own first half, and a signature does not.
    const std::span<const std::uint8_t, bytes.size()> halves(bytes);
    return std::ranges::equal(Keypair(halves.first<Keypair::seedSize>()).address().bytes,
                              halves.last<Keypair::seedSize>());
}

bool resemblesSignature(std::string_view text) {
    return !longBase58Word(text).empty();
}

bool resemblesAddress(std::string_view text) {
    constexpr std::size_t longerThanWords = 24;
    if (text.size() <= longerThanWords)
        return false;
    // A script may write an amount with any number of decimals.
    const bool isNumber = text.find_first_not_of("0123456789.,") == std::string_view::npos;
    if (isNumber && text.find_first_of(".,") != std::string_view::npos)
        return false;
    std::size_t run = 0;
    for (const char character : text) {
        run = isAsciiLetterOrDigit(character) ? run + 1 : 0;
        if (run > longerThanWords)
            return true;
    }
    return false;
}

} // namespace landfall
