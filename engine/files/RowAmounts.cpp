#include "engine/files/RowAmounts.h"

#include "engine/domain/SecretText.h"
#include "engine/domain/codes/FileCodes.h"
#include "engine/files/Cell.h"
#include "engine/files/CellWords.h"

#include <algorithm>

namespace landfall {

bool isTotalRow(const ListRow& record) {
    return std::ranges::none_of(record.cells, resemblesAddress) &&
           std::ranges::any_of(record.cells, [](const std::string& cell) { return saysTotal(trimCell(cell)); });
}

RowAmounts::RowAmounts(const Layout& layout, const GivenValues& given, const ListTable& table,
                       const FileOptions& options)
    : m_column(layout.find(ColumnRole::Amount)), m_given(given), m_roundsDown(options.roundDown),
      m_style(given.mark, table.dotIsUsual) {
    if (m_roundsDown)
        m_style.allowRoundingDown();
}

/// Any other word stays with the number, which is then refused: "5 k" is not 5.
AmountAndUnit RowAmounts::partsOf(std::string_view text) const {
    // Half of a key can pass for a mint, and then neither half would be known for a secret.
    if (mayBeSecret(text))
        return {text, {}};
    const AmountAndUnit parts = splitOffUnit(text);
    return !parts.unit.empty() && m_given.units.assetNamed(parts.unit) ? parts : AmountAndUnit{text, {}};
}

void RowAmounts::learn(const ListRow& record) {
    if (m_column && !record.isNumber(*m_column))
        m_style.learn(partsOf(record.cell(*m_column)).number, record.line);
}

std::string_view RowAmounts::unitOf(const ListRow& record) const {
    return m_column ? partsOf(record.cell(*m_column)).unit : std::string_view();
}

tl::expected<Decimal, Reason> RowAmounts::readCell(const ListRow& record, std::size_t column) const {
    const std::string_view number = partsOf(record.cell(column)).number;
    return record.isNumber(column) ? m_style.readStored(number) : m_style.read(number);
}

tl::expected<Decimal, Reason> RowAmounts::read(const ListRow& record) {
    auto amount = m_column ? readCell(record, *m_column) : m_given.amount;
    if (amount && !isTotalRow(record))
        m_total.add(*amount);
    else if (!amount && !codes::zeroAmountInFile.matches(amount.error()))
        m_total.addUnknown();
    const bool isInexact = m_column && record.kind(*m_column) == ListCellKind::InexactNumber;
    if (amount && isInexact && !(m_roundsDown && amount->scale > 0))
        return tl::unexpected(codes::numberInexact(quoteCell(record.cell(*m_column))));
    return amount;
}

std::optional<TotalCheck> RowAmounts::checkTotal(const ListRow& record, std::int64_t payments) const {
    if (!m_column || payments == 0)
        return std::nullopt;
    const bool isLabelled = isTotalRow(record);
    // A short row such as "Total,30" has its sum in whichever cell is last.
    const bool endsEarly = isLabelled && *m_column >= record.cells.size();
    const std::size_t column = endsEarly ? record.cells.size() - 1 : *m_column;
    const auto total = readCell(record, column);
    const bool agrees = total && m_total.isKnown() && m_total.equals(*total);
    // With no label, it is a total only if it is the sum. Otherwise it is a payment that has lost its address.
    const bool isBareSum = agrees && payments > 1 && record.filledCells() == 1;
    if (!isLabelled && !isBareSum)
        return std::nullopt;
    if (agrees)
        return TotalCheck{codes::totalAgrees(m_total.text())};
    if (record.kind(column) == ListCellKind::Uncomputed || (total && !m_total.isKnown()))
        return TotalCheck{codes::totalUnchecked()};
    return TotalCheck{codes::totalDiffers(quoteCell(record.cell(column)), m_total.text()), true};
}

} // namespace landfall
