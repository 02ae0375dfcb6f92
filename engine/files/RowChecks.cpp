#include "engine/files/RowChecks.h"

#include "engine/domain/codes/FileCodes.h"
#include "engine/files/AmountText.h"
#include "engine/files/Cell.h"

#include <QRegularExpression>

#include <algorithm>

namespace landfall {
namespace {

/// Two stray quotes make one cell of all the rows between them.
bool swallowsRows(std::string_view cell, char separator) {
    const std::size_t lineEnd = cell.find('\n');
    return lineEnd != std::string_view::npos && cell.find(separator, lineEnd) != std::string_view::npos &&
           resemblesAddress(cell.substr(lineEnd));
}

/// An unquoted 1,250 pushes the cells after it along, even if only an empty one falls off the end.
bool mayBeSplitAmount(const CsvRecord& record, const Layout& layout) {
    const auto amount = layout.find(ColumnRole::Amount);
    return layout.separator == ',' && amount && resemblesAmount(record.cell(*amount + 1));
}

bool resemblesPaymentDetail(std::string_view text) {
    static const QRegularExpression symbolOrTime(
        QStringLiteral(R"(^(?:[A-Z]{3,5}|(?i:sol|usd.?|lamports)|\d{4}-\d\d-\d\dT.*)$)"));
    return resemblesAmount(text) || resemblesAddress(text) || toText(text).contains(symbolOrTime);
}

bool saysNotToPay(std::string_view text, const Column& column) {
    static const QRegularExpression status(QStringLiteral(
        "^(?:paid|sent|done|completed?|cancell?ed|void|rejected|hold|onhold|skip|donotpay|inflight|unknown)$"));
    static const QRegularExpression no(QStringLiteral("^(?:no?|false|0|unpaid)?$"));
    const QString word = foldCell(text);
    return foldCell(column.heading) == u"paid" ? !word.contains(no) : word.contains(status);
}

} // namespace

Reason checkRowShape(const CsvRecord& record, const Layout& layout) {
    if (!record.damage.isEmpty())
        return record.damage;
    if (std::ranges::any_of(record.cells,
                            [&](const std::string& cell) { return swallowsRows(cell, layout.separator); }))
        return codes::cellSwallowsRows();
    const std::size_t width = layout.columns.size();
    if (record.cells.size() == 1 && width > 1 && !resemblesAddress(record.cell(0)))
        return codes::lineHoldsOnly(quoteCell(record.cell(0)));
    if (record.cells.size() < width)
        return codes::rowCutShort(record.cells.size(), width);
    for (std::size_t i = width; i < record.cells.size(); ++i) {
        if (!record.cell(i).empty() || mayBeSplitAmount(record, layout))
            return codes::rowTooWide(record.cells.size(), width);
    }
    return {};
}

Reason checkUnusedCell(std::string_view text, const Column& column) {
    if (text.empty())
        return {};
    if (column.role == ColumnRole::Unnamed && resemblesPaymentDetail(text))
        return codes::unheadedDetail(quoteCell(text));
    if (column.role == ColumnRole::Unapplied ||
        (column.role == ColumnRole::Network && !foldCell(text).startsWith(u"sol")) ||
        (column.role == ColumnRole::Status && saysNotToPay(text, column)))
        return codes::cellNotApplied(quoteCell(column.heading), quoteCell(text));
    return {};
}

} // namespace landfall
