#include "engine/files/RowChecks.h"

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

QString checkRowShape(const CsvRecord& record, const Layout& layout) {
    if (!record.damage.isEmpty())
        return record.damage;
    if (std::ranges::any_of(record.cells,
                            [&](const std::string& cell) { return swallowsRows(cell, layout.separator); }))
        return Text::tr("a quoted cell runs on into what looks like another payment; check the quotes");
    const std::size_t width = layout.columns.size();
    if (record.cells.size() == 1 && width > 1 && !resemblesAddress(record.cell(0)))
        return fill(Text::tr("the line holds only %1; remove it, or complete the payment"), quoteCell(record.cell(0)));
    if (record.cells.size() < width)
        return fill(Text::tr("the row has only %1 of the file's %2 cells; it may be cut short"), record.cells.size(),
                    width);
    for (std::size_t i = width; i < record.cells.size(); ++i) {
        if (!record.cell(i).empty() || mayBeSplitAmount(record, layout))
            return fill(Text::tr("the row has %1 cells, but the file has %2 columns; put a cell that holds the "
                                 "separator in quotes"),
                        record.cells.size(), width);
    }
    return {};
}

QString checkUnusedCell(std::string_view text, const Column& column) {
    if (text.empty())
        return {};
    if (column.role == ColumnRole::Unnamed && resemblesPaymentDetail(text))
        return fill(Text::tr("%1 may be part of the payment, but its column has no heading; add a header, or give "
                             "--columns"),
                    quoteCell(text));
    if (column.role == ColumnRole::Unapplied ||
        (column.role == ColumnRole::Network && !foldCell(text).startsWith(u"sol")) ||
        (column.role == ColumnRole::Status && saysNotToPay(text, column)))
        return fill(Text::tr("column %1 says %2, which Landfall would not apply; remove the row, or pay it regardless "
                             "with --columns ignore=%3"),
                    quoteCell(column.heading), quoteCell(text), quoteCell(column.heading));
    return {};
}

} // namespace landfall
