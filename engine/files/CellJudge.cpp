#include "engine/files/CellJudge.h"

#include "engine/domain/codes/FileCodes.h"
#include "engine/files/AmountText.h"
#include "engine/files/Cell.h"
#include "engine/files/CellWords.h"

#include <QRegularExpression>

#include <algorithm>

namespace landfall {
namespace {

constexpr std::size_t mostRememberedVerdicts = 200;

bool isZero(std::string_view text) {
    return resemblesAmount(text) && text.find_first_of("123456789") == std::string_view::npos;
}

bool isAllDigits(std::string_view text) {
    return text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// "+49 30 1234567"
bool isPhoneNumber(std::string_view text) {
    static const QRegularExpression phone(QStringLiteral(R"(^'?\+\d[\d ()-]{7,}$)"));
    return toText(text).contains(phone);
}

bool linksToTransaction(std::string_view text) {
    return text.find("/tx/") != std::string_view::npos;
}

bool isPlainLabel(ColumnRole role) {
    return role == ColumnRole::Name || role == ColumnRole::Label;
}

CellVerdict objectIf(bool holds, Reason objection) {
    return holds ? CellVerdict{std::move(objection)} : CellVerdict();
}

} // namespace

CellJudge::CellJudge(const Layout& layout, const Survey& survey, const UnitWords& units, Timestamp now)
    : m_layout(layout), m_survey(survey), m_units(units), m_now(now),
      m_amountIsChosen(std::ranges::any_of(
          layout.columns, [](const Column& each) { return each.role == ColumnRole::Amount && each.chosen; })),
      m_known(layout.columns.size()) {}

const CellVerdict& CellJudge::judge(const ListRow& record, std::size_t index) {
    const Column& column = m_layout.columns[index];
    const std::string_view text = record.cell(index);
    m_verdict = {};
    if (column.role == ColumnRole::Ignored)
        return m_verdict;
    if (resemblesSignature(text) || holdsSecretKey(text)) {
        m_verdict.objection =
            holdsSecretKey(text) ? codes::secretInRow(column.label()) : codes::signatureInRow(column.label());
        return m_verdict;
    }
    const bool mayRepeat = column.role == ColumnRole::OtherAmount || column.role == ColumnRole::Unknown;
    if (isPlainLabel(column.role) || (mayRepeat && repeatsPayment(record, text)))
        return m_verdict;
    auto& known = m_known[index];
    if (const auto found = known.find(std::string(text)); found != known.end())
        return found->second;
    m_verdict = judgeText(text, column);
    if (known.size() < mostRememberedVerdicts)
        known.emplace(text, m_verdict);
    return m_verdict;
}

/// A copy of the row's own address, or a total that is the amount again, changes nothing.
bool CellJudge::repeatsPayment(const ListRow& record, std::string_view text) const {
    return std::ranges::any_of(m_layout.columns, [&](const Column& column) {
        const bool isOwn = column.role == ColumnRole::Recipient || column.role == ColumnRole::Amount ||
                           column.role == ColumnRole::Mint;
        return isOwn && record.cell(column.number - 1) == text;
    });
}

CellVerdict CellJudge::judgeText(std::string_view text, const Column& column) const {
    const QString label = column.label();
    const QString shown = quoteCell(text);
    if (column.role == ColumnRole::Approval)
        return objectIf(!saysYes(text) && foldCell(text) != u"approved" && foldCell(text) != foldCell(column.heading),
                        codes::notApproved(label));
    if (saysNothing(text))
        return {};
    switch (column.role) {
    case ColumnRole::Status: return objectIf(!saysToPay(text), codes::statusNotToPay(label, shown));
    case ColumnRole::Stopper:
        return objectIf(!saysNo(text) && !saysToPay(text) && !isZero(text), codes::statusNotToPay(label, shown));
    case ColumnRole::Terms: return objectIf(!saysNo(text) && !isZero(text), codes::cellNotApplied(label, shown));
    case ColumnRole::PayDate: return {objectionToPayDate(text, column)};
    case ColumnRole::Network:
        if (networkNamed(text) == NetworkNamed::SolanaTest)
            return {.namesTestCluster = true};
        if (networkNamed(text) != NetworkNamed::Solana)
            return {codes::otherNetwork(label, shown)};
        // "SOL" is the network here, but "USDC (SPL)" names the asset too.
        return {.units = foldCell(text).contains(u"usd") ? m_units.unitsIn(text) : Units(), .unitsAreAside = true};
    case ColumnRole::OtherAmount:
        if (!resemblesAmount(text))
            return judgeUnknown(text, column);
        return objectIf(!isZero(text) && !m_amountIsChosen, codes::otherAmountInRow(label, shown));
    case ColumnRole::Tag:
        return isAllDigits(text) ? CellVerdict{codes::mayBeMemo(label, shown)} : judgeFreeText(text, column);
    case ColumnRole::Note: return judgeFreeText(text, column);
    default: return judgeUnknown(text, column);
    }
}

Reason CellJudge::objectionToPayDate(std::string_view text, const Column& column) const {
    const DateNamed date = dateNamed(text, m_now);
    if (date == DateNamed::Ahead)
        return codes::dateAhead(column.label(), quoteCell(text));
    if (date == DateNamed::None)
        return codes::cellNotApplied(column.label(), quoteCell(text));
    // Where only some rows have a date of payment, those are the ones that were paid.
    const bool othersHaveNone = m_survey.filled[column.number - 1] < m_survey.payments;
    return othersHaveNone ? codes::statusNotToPay(column.label(), quoteCell(text)) : Reason();
}

CellVerdict CellJudge::judgeFreeText(std::string_view text, const Column& column) const {
    if (saysNotToPay(text) || holdsMark(text) || linksToTransaction(text))
        return {codes::statusNotToPay(column.label(), quoteCell(text))};
    if (saysLocked(text))
        return {codes::cellNotApplied(column.label(), quoteCell(text))};
    if (networkNamed(text) == NetworkNamed::OtherChain && column.role != ColumnRole::Note)
        return {codes::otherNetwork(column.label(), quoteCell(text))};
    const bool isOneWord = wordsOf(toText(text)).size() == 1;
    Units units = m_units.unitsIn(text);
    // "Lunch, $20" or "10% bonus" says what a payment is for. A currency alone in its cell says what the amount counts.
    std::erase_if(units, [&](const Unit& unit) {
        return !isOneWord && unit.kind != Unit::Kind::Asset && unit.kind != Unit::Kind::OtherToken;
    });
    return {.units = std::move(units), .unitsAreAside = !isOneWord};
}

CellVerdict CellJudge::judgeUnknown(std::string_view text, const Column& column) const {
    static const QRegularExpression symbolOrTime(
        QStringLiteral(R"(^(?:[A-Z]{3,5}|(?i:sol|usd.?|lamports)|\d{4}-\d\d-\d\dT.*)$)"));
    const DateNamed date = dateNamed(text, m_now);
    const bool isNumber = date == DateNamed::None && resemblesAmount(text) && !isZero(text) && !isPhoneNumber(text);
    if (column.role == ColumnRole::Unnamed &&
        (isNumber || resemblesAddress(text) || toText(text).contains(symbolOrTime)))
        return {codes::unheadedDetail(quoteCell(text))};
    if (date == DateNamed::Ahead)
        return {codes::dateAhead(column.label(), quoteCell(text))};
    // Whoever chose the amount's column has looked at the other numbers.
    const bool isAnswer = !resemblesAmount(text) && !holdsMark(text) && (saysYes(text) || saysNo(text));
    if ((isNumber && !m_amountIsChosen) || isAnswer || isAddressCell(text) || namesSpanOfTime(text))
        return {codes::cellNotUnderstood(column.label(), quoteCell(text), column.number)};
    if (text == "sol")
        return {.units = m_units.unitsIn("SOL")};
    return judgeFreeText(text, column);
}

} // namespace landfall
