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

/// In threes, or in the Indian way: 12,34,567.
bool isGrouping(std::span<const std::size_t> sizes, std::string_view mark) {
    const auto middleIs = [&](std::size_t size) {
        return std::all_of(sizes.begin() + 1, sizes.end() - 1, [size](std::size_t each) { return each == size; });
    };
    if (sizes.front() == 0 || sizes.back() != 3)
        return false;
    return (sizes.front() <= 3 && middleIs(3)) || (mark == "," && sizes.front() <= 2 && middleIs(2));
}

/// The digits of a whole part, if its thousands marks are all the same and stand where they should.
std::optional<std::string> withoutThousandsMarks(std::string_view whole) {
    std::string digits(whole.substr(0, leadingDigits(whole)));
    whole.remove_prefix(digits.size());
    if (whole.empty())
        return digits;
    constexpr std::array<std::string_view, 8> marks{",", ".", " ", "'", "’", "\u00a0", "\u2009", "\u202f"};
    const auto* mark = std::ranges::find_if(marks, [&](auto each) { return whole.starts_with(each); });
    if (mark == marks.end() || digits.starts_with('0'))
        return std::nullopt;
    std::vector<std::size_t> sizes{digits.size()};
    while (whole.starts_with(*mark)) {
        whole.remove_prefix(mark->size());
        sizes.push_back(leadingDigits(whole));
        digits += whole.substr(0, sizes.back());
        whole.remove_prefix(sizes.back());
    }
    return whole.empty() && isGrouping(sizes, *mark) ? std::optional(digits) : std::nullopt;
}

enum class Exponents { OfScripts, All };

/// The same number without its exponent, or else the text as it is. A script prints 5e-05 with every digit, but a
/// spreadsheet prints 1.23457E+11 for whatever does not fit its cell.
std::string withoutExponent(std::string_view text, Exponents taken) {
    static const QRegularExpression any(QStringLiteral(R"(^(\d+)(?:\.(\d+))?[eE]([-+]?\d{1,2})$)"));
    static const QRegularExpression ofScript(QStringLiteral(R"(e-|^\dE-|E-\d$|^\de\+)"));
    if (text.find_first_of("eE") == std::string_view::npos)
        return std::string(text);
    const auto match = any.match(toText(text));
    if (!match.hasMatch() || (taken == Exponents::OfScripts && !match.captured().contains(ofScript)))
        return std::string(text);
    QString digits = match.captured(1) + match.captured(2);
    const qsizetype wholeDigits = match.capturedLength(1) + match.captured(3).toInt();
    if (wholeDigits <= 0)
        return "0." + std::string(-wholeDigits, '0') + digits.toStdString();
    return (wholeDigits >= digits.size() ? digits.leftJustified(wholeDigits, u'0') : digits.insert(wholeDigits, u'.'))
        .toStdString();
}

tl::expected<Decimal, AmountError> readWithMark(std::string_view text, char mark, bool roundsDown = false) {
    constexpr std::size_t digitsThatAlwaysFit = 19;
    const std::size_t at = std::min(text.find(mark), text.size());
    std::string_view fraction = text.substr(std::min(at + 1, text.size()));
    auto digits = withoutThousandsMarks(text.substr(0, at));
    // A mark at the end may be a slip or a cut, and must not decide how the other amounts are read.
    if (!digits || leadingDigits(fraction) != fraction.size() || text.empty() || text.ends_with(mark))
        return tl::unexpected(AmountError::NotANumber);
    if (roundsDown && !parseAmount(*digits + std::string(fraction), 0))
        fraction = fraction.substr(0, digitsThatAlwaysFit - std::min(digits->size(), digitsThatAlwaysFit));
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

tl::expected<Decimal, Reason> positiveAmount(const tl::expected<Decimal, AmountError>& reading, std::string_view text) {
    if (!isWellFormed(reading))
        return tl::unexpected(explainNotANumber(text));
    if (!reading)
        return tl::unexpected(codes::amountTooLong(quoteCell(text)));
    if (reading->digits == 0)
        return tl::unexpected(codes::zeroAmountInFile());
    return *reading;
}

bool isAsciiLetter(char each) {
    return (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z');
}

} // namespace

void AmountStyle::learn(std::string_view text, std::int32_t line) {
    if (leadingDigits(text) == text.size())
        return;
    const bool withDot = isWellFormed(readWithMark(text, '.'));
    if (withDot == isWellFormed(readWithMark(text, ',')))
        return;
    Witnesses& witnesses = withDot ? m_dot : m_comma;
    if (witnesses.count == 0)
        witnesses.firstLine = line;
    ++witnesses.count;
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
    if (withoutExponent(text, Exponents::OfScripts) != text)
        return readStored(text);
    const std::optional<char> settled = mark();
    const auto reading = readWithMark(text, settled.value_or('.'), m_roundsDown);
    if (settled && isWellFormed(reading))
        return positiveAmount(reading, text);
    const auto other = readWithMark(text, settled == ',' ? '.' : ',', m_roundsDown);
    if (isWellFormed(other) && !isWellFormed(reading))
        return tl::unexpected(explainOtherMark(text));
    const bool isUsualFraction = m_dotIsUsual && text.find(',') == std::string_view::npos;
    if (isWellFormed(other) && other != reading && !isUsualFraction)
        return tl::unexpected(codes::markUnsettled(quoteCell(text)));
    return positiveAmount(reading, text);
}

tl::expected<Decimal, Reason> AmountStyle::readStored(std::string_view text) const {
    return positiveAmount(readWithMark(withoutExponent(text, Exponents::All), '.', m_roundsDown), text);
}

AmountAndUnit splitOffUnit(std::string_view text) {
    static const QRegularExpression after(QStringLiteral(R"(^(.*?\d)(?:\h+(\$?[A-Za-z]\w*|◎)|([A-Za-z]{2,}))$)"));
    static const QRegularExpression before(QStringLiteral(R"(^(?:([A-Za-z]\w*)\h+|(◎)\h*)([\d.,].*)$)"));
    if (std::ranges::none_of(text, isAsciiLetter) && text.find("◎") == std::string_view::npos)
        return {text, {}};
    const auto bytesOf = [](const QString& part) { return static_cast<std::size_t>(part.toUtf8().size()); };
    if (const auto match = after.match(toText(text)); match.hasMatch()) {
        const std::size_t end = bytesOf(match.captured(1));
        return {text.substr(0, end), trimCell(text.substr(std::min(end, text.size())))};
    }
    if (const auto match = before.match(toText(text)); match.hasMatch()) {
        const std::size_t end = bytesOf(match.captured(1) + match.captured(2));
        return {trimCell(text.substr(end)), text.substr(0, end)};
    }
    return {text, {}};
}

bool resemblesAmount(std::string_view text) {
    static const QRegularExpression amount(QStringLiteral(
        R"(^(?:[A-Z]{3,5} )?[-+−(\p{Sc}◎'\h]*[.,]?\d[\d.,'’\h]*+(?:[eE][-+]?\d+)?[-)%\p{Sc}\h]*+(?:[A-Za-z]{1,8})?$)"));
    return std::ranges::any_of(text, [](char each) { return each >= '0' && each <= '9'; }) &&
           toText(text).contains(amount);
}

} // namespace landfall
