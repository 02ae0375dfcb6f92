#pragma once

#include "engine/core/Reason.h"

#include <QString>

#include <tl/expected.hpp>

#include <optional>
#include <string_view>

// Amounts as people write them: with either decimal mark, and with thousands marks.

namespace landfall {

/// digits / 10^scale, with no zero at the end of the fraction.
struct Decimal {
    std::uint64_t digits = 0;
    std::int16_t scale = 0;
    bool operator==(const Decimal&) const = default;
};

/// How one file writes its amounts.
class AmountStyle {
public:
    /// `dotIsUsual` reads 1.250 as a fraction when nothing in the file speaks against it.
    AmountStyle(std::optional<char> givenMark, bool dotIsUsual) : m_given(givenMark), m_dotIsUsual(dotIsUsual) {}

    /// Takes every amount of the file, before any is read.
    void learn(std::string_view text, std::int32_t line);
    /// Lets it drop the decimals that 64 bits cannot hold.
    void allowRoundingDown() { m_roundsDown = true; }
    /// A positive amount, or why the text is not one.
    [[nodiscard]] tl::expected<Decimal, Reason> read(std::string_view text) const;
    /// For a number of JSON or of a workbook, whose mark is a dot and whose exponent is exact.
    [[nodiscard]] tl::expected<Decimal, Reason> readStored(std::string_view text) const;
    /// Nothing while no amount has settled it.
    [[nodiscard]] std::optional<char> mark() const;

private:
    /// The amounts that make sense with one of the marks only.
    struct Witnesses {
        std::int64_t count = 0;
        std::int32_t firstLine = 0;
    };

    [[nodiscard]] Reason explainOtherMark(std::string_view text) const;

    std::optional<char> m_given;
    bool m_dotIsUsual;
    bool m_roundsDown = false;
    Witnesses m_dot;
    Witnesses m_comma;
};

/// "12.5 USDC" or "USDC 12.5"
struct AmountAndUnit {
    std::string_view number;
    std::string_view unit; ///< Empty if there is none.
};
AmountAndUnit splitOffUnit(std::string_view text);

/// Whether someone may have meant the text as an amount, even one that is refused, such as "$5" or "5 SOL".
bool resemblesAmount(std::string_view text);

} // namespace landfall
