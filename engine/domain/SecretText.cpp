#include "engine/domain/SecretText.h"

#include "engine/core/Text.h"

#include <QRegularExpression>

namespace landfall {
namespace {

/// An address has at most 44 characters, and the shortest seed phrase 47.
constexpr std::size_t shortestSecret = 47;

/// Keys in base58 or hex, also when a space or a line break has cut one in two.
bool hasLongCode(std::string_view text) {
    constexpr std::size_t longerThanWords = 20;
    constexpr std::size_t longerThanAddresses = 50;
    std::size_t total = 0;
    std::size_t run = 0;
    for (const char each : text) {
        run = isAsciiLetterOrDigit(each) ? run + 1 : 0;
        if (run == longerThanWords)
            total += run;
        else if (run > longerThanWords)
            ++total;
    }
    return total >= longerThanAddresses;
}

} // namespace

bool resemblesSeedPhrase(std::string_view text) {
    static const QRegularExpression phrase(
        QStringLiteral(R"((?:^|[:="'])[\s\d.)]*+(?:[A-Za-z]{3,8}+(?:[\s\d.,)]++|["']?$)){12})"));
    return text.size() >= shortestSecret && toText(text).contains(phrase);
}

bool mayBeSecret(std::string_view text) {
    static const QRegularExpression numbersOrBase64(
        QStringLiteral(R"((?:\b\d{1,3}\s*+[, ]\s*+){24}|[A-Za-z0-9+/]{86}==)"));
    if (text.size() < shortestSecret)
        return false;
    return hasLongCode(text) || resemblesSeedPhrase(text) || toText(text).contains(numbersOrBase64);
}

QString unlessSecret(const QString& text, qsizetype limit) {
    return mayBeSecret(text.toStdString()) ? QStringLiteral("…") : printable(text, limit);
}

} // namespace landfall
