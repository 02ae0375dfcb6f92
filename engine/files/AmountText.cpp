#include "engine/files/AmountText.h"

#include "engine/domain/codes/FileCodes.h"
#include "engine/files/Cell.h"
#include "engine/solana/Amount.h"

#include <QRegularExpression>

#include <algorithm>

namespace landfall {
namespace {

constexpr std::size_t mostDecimals = 255;

std::size_t leadingDigits(std::string_view text) {
    return std::ranges::find_if(text, [](char each) { return each < '0' || each > '9'; }) - text.begin();
}

/// The digits of a whole part, if its thousands marks are all the same and stand where they should.
std::optional<std::string> withoutThousandsMarks(std::string_view whole) {
    std::string digits(whole.substr(0, leadingDigits(whole)));
    whole.remove_prefix(digits.size());
    if (whole.empty())
        return digits;
    constexpr std::array<std::string_view, 8> marks{",", ".", " ", "'", "’", "\u00a0", "\u2009", "\u202f"};
    const auto* mark = std::ranges::find_if(marks, [&](auto each) { return whole.starts_with(each); });
    if (mark == marks.end() || digits.empty() || digits.size() > 3 || digits.front() == '0')
        return std::nullopt;
    for (; !whole.empty(); whole.remove_prefix(mark->size() + 3)) {
        if (!whole.starts_with(*mark) || leadingDigits(whole.substr(mark->size())) != 3)
            return std::nullopt;
        digits += whole.substr(mark->size(), 3);
    }
    return digits;
}

tl::expected<Decimal, AmountError> readWithMark(std::string_view text, char mark) {
    const std::size_t at = std::min(text.find(mark), text.size());
    std::string_view fraction = text.substr(std::min(at + 1, text.size()));
    auto digits = withoutThousandsMarks(text.substr(0, at));
    // A mark at the end may be a slip or a cut, and must not decide how the other amounts are read.
    if (!digits || leadingDigits(fraction) != fraction.size() || text.empty() || text.ends_with(mark))
        return tl::unexpected(AmountError::NotANumber);
    fraction = fraction.substr(0, fraction.find_last_not_of('0') + 1);
    if (fraction.size() > mostDecimals)
        return tl::unexpected(AmountError::TooManyDecimals);
    digits->append(fraction);
    return parseAmount(digits->empty() ? "0" : *digits, 0).map([&](Amount amount) {
        return Decimal{amount.value, static_cast<std::int16_t>(fraction.size())};
    });
}

bool isWellFormed(const tl::expected<Decimal, AmountError>& reading) {
    return reading || reading.error() != AmountError::NotANumber;
}

Reason explainNotANumber(std::string_view text) {
    static const QRegularExpression negative(QStringLiteral(R"(^[-−–(].*\d|\d-$)"));
    static const QRegularExpression exponent(QStringLiteral(R"(^[\d.,]+[eE][-+]?\d+$)"));
    if (text.empty())
        return codes::amountMissing();
    if (toText(text).contains(negative))
        return codes::amountNegative(quoteCell(text));
    if (toText(text).contains(exponent))
        return codes::amountHasExponent(quoteCell(text));
    return codes::notAnAmount(quoteCell(text));
}

} // namespace

void AmountStyle::learn(std::string_view text, std::int32_t line) {
    if (leadingDigits(text) == text.size())
        return;
    const bool withDot = isWellFormed(readWithMark(text, '.'));
    if (withDot == isWellFormed(readWithMark(text, ',')))
        return;
    Witnesses& witnesses = withDot ? m_dot : m_comma;
    if (witnesses.count++ == 0)
        witnesses.firstLine = line;
}

std::optional<char> AmountStyle::mark() const {
    if (m_given || m_dot.count + m_comma.count == 0)
        return m_given;
    return m_dot.count >= m_comma.count ? '.' : ',';
}

Reason AmountStyle::explainOtherMark(std::string_view text) const {
    if (m_given)
        return codes::notWithGivenMark(quoteCell(text), QString(QLatin1Char(*m_given)));
    return codes::otherDecimalMark(quoteCell(text), (mark() == '.' ? m_dot : m_comma).firstLine);
}

tl::expected<Decimal, Reason> AmountStyle::read(std::string_view text) const {
    const std::optional<char> settled = mark();
    const auto reading = readWithMark(text, settled.value_or('.'));
    if (!settled || !isWellFormed(reading)) {
        const auto other = readWithMark(text, settled == ',' ? '.' : ',');
        if (!isWellFormed(reading))
            return tl::unexpected(isWellFormed(other) ? explainOtherMark(text) : explainNotANumber(text));
        if (isWellFormed(other) && other != reading && !(m_dotIsUsual && text.find(',') == std::string_view::npos))
            return tl::unexpected(codes::markUnsettled(quoteCell(text)));
    }
    if (!reading)
        return tl::unexpected(codes::amountTooLong(quoteCell(text)));
    if (reading->digits == 0)
        return tl::unexpected(codes::zeroAmountInFile());
    return *reading;
}

bool resemblesAmount(std::string_view text) {
    static const QRegularExpression amount(QStringLiteral(
        R"(^(?:[A-Z]{3,5} )?[-+−(\p{Sc}◎'\h]*[.,]?\d[\d.,'’\h]*+(?:[eE][-+]?\d+)?[-)%\p{Sc}\h]*+(?:[A-Za-z]{1,8})?$)"));
    return std::ranges::any_of(text, [](char each) { return each >= '0' && each <= '9'; }) &&
           toText(text).contains(amount);
}

} // namespace landfall
