#pragma once

#include "engine/core/Time.h"

#include <QCoreApplication>
#include <QString>

#include <concepts>
#include <cstdint>
#include <string_view>

namespace landfall {

/// The translation context of everything that the engine says to people.
class Text {
    Q_DECLARE_TR_FUNCTIONS(landfall::Text)
};

inline QString toText(const QString& text) {
    return text;
}

inline QString toText(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

template <std::integral Number>
QString toText(Number number) {
    return QString::number(number);
}

/// Fills %1, %2, … in one pass, so that a "%1" inside a user's text stays as it is. It is an object because
/// argument-dependent lookup would prefer std::fill to a function.
inline constexpr auto fill = [](const QString& pattern, const auto&... arguments) -> QString {
    return pattern.arg(toText(arguments)...);
};

inline bool isAsciiLetterOrDigit(char each) {
    return (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z') || (each >= '0' && each <= '9');
}

/// "12,345", in the default locale's way.
QString grouped(std::int64_t number);

/// "1 payment" or "12,345 payments".
QString countOf(std::int64_t number, const QString& one, const QString& many);

/// Outside text made fit for a message: one line, no control characters, and no longer than `limit`.
QString printable(const QString& text, qsizetype limit = 200);

} // namespace landfall
