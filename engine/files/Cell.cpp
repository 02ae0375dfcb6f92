#include "engine/files/Cell.h"

#include "engine/domain/codes/FileCodes.h"

#include <algorithm>

namespace landfall {
namespace {

using namespace std::string_view_literals;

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
    return u'"' + printable(toText(text), 60) + u'"';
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

bool resemblesAddress(std::string_view text) {
    constexpr std::size_t longerThanWords = 24;
    std::size_t run = 0;
    for (const char character : text) {
        run = isBase58Digit(character) || "0OIl"sv.find(character) != std::string_view::npos ? run + 1 : 0;
        if (run > longerThanWords)
            return true;
    }
    return false;
}

} // namespace landfall
