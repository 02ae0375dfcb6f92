#include "engine/files/Layout.h"

#include "engine/domain/SecretText.h"
#include "engine/domain/codes/FileCodes.h"
#include "engine/files/AmountText.h"
#include "engine/files/Cell.h"
#include "engine/files/ColumnRoles.h"

#include <QRegularExpression>

#include <algorithm>

namespace landfall {
namespace {

constexpr std::size_t sampledRecords = 50;

bool holdsAmount(const ListRow& record) {
    return std::ranges::any_of(record.cells, [](const std::string& cell) { return resemblesAmount(trimCell(cell)); });
}

bool mayHoldAddress(const ListRow& record) {
    return std::ranges::any_of(record.cells, resemblesAddress);
}

std::vector<Column> columnsHeaded(const ListRow& header, const UnitWords& units) {
    std::vector<Column> columns;
    columns.reserve(header.cells.size());
    for (std::size_t i = 0; i < header.cells.size(); ++i) {
        columns.push_back(columnHeaded(header.cell(i), units));
        columns.back().number = i + 1;
    }
    while (!columns.empty() && columns.back().heading.empty())
        columns.pop_back();
    return columns;
}

/// How many of the two essential columns the record names.
int headerScore(const ListRow& record) {
    if (!record.damage.isEmpty() || std::ranges::any_of(record.cells, isAddressCell))
        return 0;
    const Layout layout{.columns = columnsHeaded(record, UnitWords())};
    return int{layout.find(ColumnRole::Recipient).has_value()} + int{layout.find(ColumnRole::Amount).has_value()};
}

std::vector<ListRow> sampleRecords(ListTable& table) {
    std::vector<ListRow> records;
    table.rewind(0);
    while (records.size() < sampledRecords) {
        const ListRow* record = table.next();
        if (!record)
            break;
        records.push_back(*record);
        records.back().cells.resize(std::min(record->cells.size(), maxColumns));
    }
    return records;
}

/// Null if there is none.
const ListRow* findHeader(ListRows records) {
    const auto firstPayment = std::ranges::find_if(
        records, [](const ListRow& record) { return mayHoldAddress(record) && holdsAmount(record); });
    const auto complete = std::ranges::find(records.begin(), firstPayment, 2, headerScore);
    if (complete != firstPayment)
        return &*complete;
    // Words in any language are headings if they stand right above the first address.
    const auto firstAddress = std::ranges::find_if(records, mayHoldAddress);
    if (firstAddress == records.begin())
        return nullptr;
    const auto couldBeHeader = [](const ListRow& record) { return !holdsAmount(record) && record.damage.isEmpty(); };
    const auto partial = std::ranges::find_if(records.begin(), firstAddress, [&](const ListRow& record) {
        return couldBeHeader(record) && record.filledCells() > 1 && headerScore(record) > 0;
    });
    const ListRow& above = *std::prev(firstAddress);
    if (couldBeHeader(above) && headerScore(above) > 0)
        return &above;
    if (partial != firstAddress)
        return &*partial;
    return couldBeHeader(above) && above.filledCells() > 1 ? &above : nullptr;
}

/// With no header below it, a title has to be unlike any payment, however damaged.
bool isLoneTitle(const ListRow& record, bool bareAddresses) {
    static const QRegularExpression words(
        QStringLiteral(R"(^[#\h]*\p{L}[\p{Ll}\p{Lo}\p{M}]*:?$|^[#\h]*\p{L}+:?\h.*\p{L}|^\p{L}+\h20\d\d$)"));
    if (record.filledCells() != 1 || mayHoldAddress(record) || holdsAmount(record) || !record.damage.isEmpty())
        return false;
    const QString text = toText(record.cell(0));
    // Among bare addresses one word may be an address that was cut short, unless it is in another script.
    const bool mayBeCutAddress = bareAddresses && std::ranges::all_of(record.cell(0), isBase58Digit);
    return text.contains(words) && !mayBeCutAddress;
}

std::string joinedCells(const ListRow& record) {
    std::string text;
    for (std::size_t i = 0; i < record.cells.size(); ++i) {
        if (!record.cell(i).empty())
            text.append(text.empty() ? "" : " ").append(record.cell(i));
    }
    return text;
}

/// Moves the titles and the header into the layout, and gives the rows below them.
ListRows takeTitles(Layout& layout, ListRows records, const ListRow* header, bool bareAddresses) {
    while (!records.empty() && (header ? &records.front() < header : isLoneTitle(records.front(), bareAddresses))) {
        const ListRow& title = records.front();
        if (mayHoldAddress(title) && !layout.problem)
            layout.problem = {title.line, codes::paymentAboveHeader()};
        layout.titles.push_back({title.line, joinedCells(title)});
        layout.notes.push_back({title.line, codes::titleSkipped(quoteCell(layout.titles.back().text))});
        records = records.subspan(1);
    }
    return header ? records.subspan(1) : records;
}

QString foldedHeadings(const std::vector<Column>& columns) {
    QStringList headings;
    for (const Column& column : columns)
        headings << unlessSecret(toText(column.heading)).simplified().toLower();
    return headings.join(u", ");
}

QString nameColumns(const Layout& layout, std::initializer_list<ColumnRole> roles) {
    constexpr qsizetype longest = 400;
    QStringList list;
    for (const Column& column : layout.columns) {
        if (std::ranges::find(roles, column.role) != roles.end())
            list << column.label();
    }
    return printable(list.join(u", "), longest);
}

/// Empty if the columns say enough, and nothing twice.
Reason checkColumns(const Layout& layout, const ListTable& table, const FileOptions& options) {
    using enum ColumnRole;
    for (const ColumnRole role : {Recipient, Amount, Reference, Memo, NotAfter}) {
        if (std::ranges::count(layout.columns, role, &Column::role) > 1)
            return codes::columnTwice(nameOf(role), nameColumns(layout, {role}));
    }
    if (!layout.find(Recipient))
        return codes::noRecipientColumn();
    if (!layout.find(Amount) && options.amount.isEmpty())
        return codes::noAmountColumn();
    if (layout.find(Amount) && !options.amount.isEmpty())
        return codes::amountGivenTwice(nameColumns(layout, {Amount}));
    // An old amount may hide behind the one that people see.
    const auto amount = layout.find(Amount);
    if (amount && *amount < maxColumns && table.hiddenColumns.test(*amount) && !layout.columns[*amount].chosen)
        return codes::hiddenColumnUsed(nameColumns(layout, {Amount}));
    return {};
}

void applyUsersColumns(Layout& layout, const FileOptions& options) {
    const auto saved = options.settings.mappings.find(layout.headings);
    if (!options.columns.isEmpty()) {
        applyColumnList(layout.columns, options.columns);
    } else if (!layout.headings.isEmpty() && saved != options.settings.mappings.end()) {
        applyColumnList(layout.columns, saved->second);
        layout.notes.push_back({layout.headerLine, codes::mappingApplied(printable(saved->second))});
    }
}

bool takesRowNumbersForAmounts(const Layout& layout, ListRows rows) {
    const Column& first = layout.columns.front();
    return first.role == ColumnRole::Amount && first.heading.empty() && !first.chosen && rows.size() > 2 &&
           holdsRowNumbers(rows, 0);
}

/// Only the reference is compared with what was paid, and a neutral heading goes before an invoice's.
void noteUncheckedInvoices(Layout& layout) {
    const auto reference = std::ranges::find(layout.columns, ColumnRole::Reference, &Column::role);
    if (reference == layout.columns.end() || reference->chosen || reference->referenceKind != ReferenceKind::Neutral)
        return;
    for (const Column& column : layout.columns) {
        if (column.role == ColumnRole::Label && column.referenceKind == ReferenceKind::Invoice)
            layout.notes.push_back({layout.headerLine, codes::invoicesNotChecked(column.label())});
    }
}

} // namespace

std::optional<std::size_t> Layout::find(ColumnRole role) const {
    const auto column = std::ranges::find(columns, role, &Column::role);
    return column == columns.end() ? std::nullopt : std::optional<std::size_t>(column - columns.begin());
}

Layout findLayout(ListTable& table, const FileOptions& options, const UnitWords& units) {
    Layout layout{.notes = table.notes};
    if (!table.caption.empty())
        layout.titles.push_back({0, table.caption});
    const bool amountIsGiven = !options.amount.isEmpty();
    const std::vector<ListRow> sample = sampleRecords(table);
    const ListRow* header = table.headings ? &*table.headings : findHeader(sample);
    const ListRows rows = table.headings ? ListRows(sample) : takeTitles(layout, sample, header, amountIsGiven);
    if (rows.empty() && !layout.problem)
        layout.problem = {0, codes::noPaymentsInFile()};
    if (layout.problem)
        return layout;
    layout.firstLine = rows.front().line;
    layout.headerLine = header ? header->line : layout.firstLine;

    if (header) {
        layout.columns = columnsHeaded(*header, units);
        layout.headings = foldedHeadings(layout.columns);
        settleByContent(layout, rows, amountIsGiven);
    } else {
        layout.columns = columnsByContent(rows, amountIsGiven);
    }
    applyUsersColumns(layout, options);

    if (const Reason fault = checkColumns(layout, table, options); !fault.isEmpty()) {
        const bool damageExplainsIt = !header && !rows.front().damage.isEmpty();
        layout.problem = {layout.headerLine, damageExplainsIt ? rows.front().damage : fault};
    } else if (takesRowNumbersForAmounts(layout, rows)) {
        layout.problem = {layout.headerLine, codes::rowNumbersAsAmounts()};
    }
    noteUncheckedInvoices(layout);
    const QString unused = nameColumns(layout, {ColumnRole::Ignored, ColumnRole::Unknown, ColumnRole::Unnamed});
    if (!unused.isEmpty())
        layout.notes.push_back({layout.headerLine, codes::columnsNotUsed(unused)});
    return layout;
}

} // namespace landfall
