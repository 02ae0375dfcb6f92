#include "engine/files/Layout.h"

#include "engine/core/Error.h"
#include "engine/domain/codes/FileCodes.h"
#include "engine/files/AmountText.h"
#include "engine/files/Cell.h"

#include <QRegularExpression>

#include <algorithm>

namespace landfall {
namespace {

using Records = std::span<const CsvRecord>;

constexpr std::size_t sampledRecords = 50;
constexpr std::size_t mostColumns = 1000;

bool isAddressCell(std::string_view text) {
    return Address::parse(trimCell(text)).has_value();
}

bool holdsAddress(const CsvRecord& record) {
    return std::ranges::any_of(record.cells, isAddressCell);
}

bool holdsAmount(const CsvRecord& record) {
    return std::ranges::any_of(record.cells, [](const std::string& cell) { return resemblesAmount(trimCell(cell)); });
}

bool mayHoldAddress(const CsvRecord& record) {
    return std::ranges::any_of(record.cells, resemblesAddress);
}

std::vector<Column> columnsHeaded(const CsvRecord& header) {
    std::vector<Column> columns;
    columns.reserve(header.cells.size());
    for (std::size_t i = 0; i < header.cells.size(); ++i)
        columns.push_back(columnHeaded(header.cell(i)));
    while (!columns.empty() && columns.back().heading.empty())
        columns.pop_back();
    return columns;
}

/// How many of the two essential columns the record names.
int headerScore(const CsvRecord& record) {
    if (!record.damage.isEmpty() || holdsAddress(record))
        return 0;
    const Layout layout{.columns = columnsHeaded(record)};
    return int{layout.find(ColumnRole::Recipient).has_value()} + int{layout.find(ColumnRole::Amount).has_value()};
}

std::vector<CsvRecord> sampleRecords(TextFile& file, char separator, std::int32_t skippedLines) {
    std::vector<CsvRecord> records;
    CsvReader reader(file, separator, skippedLines);
    for (const CsvRecord* record = nullptr; records.size() < sampledRecords && (record = reader.next());) {
        const auto kept = static_cast<std::ptrdiff_t>(std::min(record->cells.size(), mostColumns));
        records.push_back({record->line, {record->cells.begin(), record->cells.begin() + kept}, record->damage});
    }
    return records;
}

/// The one that a `sep=` line names, or else the one that sets the most addresses apart.
Layout chooseSeparator(TextFile& file) {
    static const QRegularExpression declaration(QStringLiteral(R"re(^"?sep=([,;\t|: ])"?[,;\t ]*$)re"),
                                                QRegularExpression::CaseInsensitiveOption);
    file.rewind();
    if (const auto match = declaration.match(toText(file.nextLine().value_or(""))); match.hasMatch())
        return {.separator = match.captured(1).front().toLatin1(), .skippedLines = 1};
    Layout best;
    std::ptrdiff_t bestScore = 0;
    for (const char separator : {',', ';', '\t', '|'}) {
        const auto score = std::ranges::count_if(sampleRecords(file, separator, 0), [](const CsvRecord& record) {
            return record.cells.size() > 1 && (holdsAddress(record) || headerScore(record) == 2);
        });
        if (score > bestScore) {
            best.separator = separator;
            bestScore = score;
        }
    }
    return best;
}

/// Null if there is none. `anyWords` takes a header whose words are all unknown.
const CsvRecord* findHeader(Records records, bool anyWords) {
    const auto complete = std::ranges::find(records, 2, headerScore);
    const auto firstPayment = std::ranges::find_if(
        records, [](const CsvRecord& record) { return mayHoldAddress(record) && holdsAmount(record); });
    if (complete < firstPayment)
        return &*complete;
    const auto firstAddress = std::ranges::find_if(records, mayHoldAddress);
    if (firstAddress == records.begin())
        return nullptr;
    const CsvRecord& above = *std::prev(firstAddress);
    if (holdsAmount(above) || !above.damage.isEmpty())
        return nullptr;
    return headerScore(above) > 0 || (anyWords && above.filledCells() > 1) ? &above : nullptr;
}

/// With no header below it, a title has to be unlike any payment, however damaged.
bool isLoneTitle(const CsvRecord& record, bool bareAddresses) {
    static const QRegularExpression words(
        QStringLiteral(R"(^[#\h]*\p{L}[\p{Ll}\p{Lo}\p{M}]*:?$|^[#\h]*\p{L}+:?\h.*\p{L}|^\p{L}+\h20\d\d$)"));
    if (record.filledCells() != 1 || mayHoldAddress(record) || holdsAmount(record) || !record.damage.isEmpty())
        return false;
    const QString text = toText(record.cell(0));
    return text.contains(words) && (!bareAddresses || text.contains(u' '));
}

std::size_t countInColumn(Records records, std::size_t column, bool (*test)(std::string_view)) {
    return std::ranges::count_if(records, [&](const CsvRecord& record) { return test(record.cell(column)); });
}

/// Without a header, a column is what most of its cells look like.
std::vector<Column> columnsByContent(Records records) {
    const auto model = std::ranges::find_if(records, holdsAddress);
    std::vector<Column> columns((model == records.end() ? records.front() : *model).cells.size());
    for (std::size_t i = 0; i < columns.size(); ++i) {
        if (2 * countInColumn(records, i, resemblesAddress) >= records.size())
            columns[i].role = ColumnRole::Recipient;
        else if (2 * countInColumn(records, i, resemblesAmount) >= records.size())
            columns[i].role = ColumnRole::Amount;
    }
    return columns;
}

ColumnRole roleInOption(const QString& word) {
    const QString name = word.trimmed().toLower();
    const auto role = name.isEmpty() || name == u"-" ? ColumnRole::Ignored : fromName<ColumnRole>(name.toStdString());
    if (!role)
        throw Refusal(codes::columnWordUnknown(printable(word)));
    return *role;
}

/// "amount=Net pay" or "amount=3"
void assignColumn(std::vector<Column>& columns, const QString& assignment) {
    const ColumnRole role = roleInOption(assignment.section(u'=', 0, 0));
    // Messages show a heading in quotes, which no shell takes off when it is typed into the console.
    const QString which = assignment.section(u'=', 1).remove(u'"').trimmed();
    const auto headed = [&](const Column& column) {
        return !which.isEmpty() && toText(column.heading).compare(which, Qt::CaseInsensitive) == 0;
    };
    const std::size_t index = std::ranges::count_if(columns, headed) == 1
                                  ? std::ranges::find_if(columns, headed) - columns.begin()
                                  : std::size_t{which.toUInt()} - 1;
    if (index >= columns.size())
        throw Refusal(codes::noSuchColumn(printable(which)));
    for (Column& column : columns) {
        if (column.role == role)
            column.role = ColumnRole::Ignored;
    }
    columns[index].role = role;
}

void applyColumnsOption(std::vector<Column>& columns, const QString& option) {
    const QStringList parts = option.split(u',');
    if (option.contains(u'=')) {
        for (const QString& part : parts)
            assignColumn(columns, part);
        return;
    }
    columns.resize(std::max<std::size_t>(columns.size(), parts.size()));
    for (std::size_t i = 0; i < columns.size(); ++i) {
        if (std::ssize(parts) > static_cast<qsizetype>(i))
            columns[i].role = roleInOption(parts[static_cast<qsizetype>(i)]);
        else if (columns[i].role == ColumnRole::Recipient || columns[i].role == ColumnRole::Amount)
            columns[i].role = columns[i].heading.empty() ? ColumnRole::Unnamed : ColumnRole::Ignored;
    }
}

/// "Recipient" may head the names, beside a "Wallet" that heads the addresses.
void dropRecipientNames(std::vector<Column>& columns, Records records) {
    std::vector<std::size_t> names;
    bool anyAddresses = false;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        if (columns[i].role != ColumnRole::Recipient)
            continue;
        if (countInColumn(records, i, resemblesAddress) > 0)
            anyAddresses = true;
        else
            names.push_back(i);
    }
    for (const std::size_t i : names)
        columns[i].role = anyAddresses ? ColumnRole::Ignored : ColumnRole::Recipient;
}

/// Of several headings that could be the reference, a neutral one is the one that earlier versions read.
void keepOneReference(std::vector<Column>& columns) {
    bool found = false;
    for (const ReferenceKind kind : valuesOf<ReferenceKind>()) {
        for (Column& column : columns) {
            if (column.role != ColumnRole::Reference || column.referenceKind != kind)
                continue;
            if (found && kind != ReferenceKind::Neutral)
                column.role = ColumnRole::Ignored;
            found = true;
        }
    }
}

QString nameColumns(const Layout& layout, ColumnRole role) {
    QStringList list;
    for (std::size_t i = 0; i < layout.columns.size(); ++i) {
        const Column& column = layout.columns[i];
        if (column.role == role)
            list << (column.heading.empty() ? toText(i + 1) : quoteCell(column.heading));
    }
    return printable(list.join(u", "), 400);
}

/// Empty if the columns say enough, and nothing twice.
Reason checkColumns(const Layout& layout, const FileOptions& options) {
    using enum ColumnRole;

    for (const ColumnRole role : {Recipient, Amount, Reference, Memo, NotAfter}) {
        if (std::ranges::count(layout.columns, role, &Column::role) > 1)
            return codes::columnTwice(nameOf(role), nameColumns(layout, role));
    }
    if (!layout.find(Recipient))
        return codes::noRecipientColumn();
    if (!layout.find(Amount) && options.amount.isEmpty())
        return codes::noAmountColumn();
    if (layout.find(Amount) && !options.amount.isEmpty())
        return codes::amountGivenTwice(nameColumns(layout, Amount));
    return {};
}

} // namespace

std::optional<std::size_t> Layout::find(ColumnRole role) const {
    const auto column = std::ranges::find(columns, role, &Column::role);
    return column == columns.end() ? std::nullopt : std::optional<std::size_t>(column - columns.begin());
}

tl::expected<Layout, Problem> findLayout(TextFile& file, const FileOptions& options) {
    Layout layout = chooseSeparator(file);
    const std::vector<CsvRecord> sample = sampleRecords(file, layout.separator, layout.skippedLines);
    const CsvRecord* header = findHeader(sample, !options.columns.isEmpty());
    Records rows = sample;
    for (; !rows.empty() && (header ? rows.data() < header : isLoneTitle(rows.front(), !options.amount.isEmpty()));
         rows = rows.subspan(1)) {
        const CsvRecord& title = rows.front();
        if (mayHoldAddress(title))
            return tl::unexpected(Problem{title.line, codes::paymentAboveHeader()});
        layout.notes.push_back({title.line, codes::titleSkipped(quoteCell(title.cell(0)))});
    }
    if (header)
        rows = rows.subspan(1);
    if (rows.empty())
        return tl::unexpected(Problem{0, codes::noPaymentsInFile()});
    layout.skippedLines = rows.front().line - 1;

    layout.columns = header ? columnsHeaded(*header) : columnsByContent(rows);
    // A column with no heading to the left of the others is a row number, as data tools write it.
    if (header && layout.columns.front().heading.empty())
        layout.columns.front().role = ColumnRole::Ignored;
    dropRecipientNames(layout.columns, rows);
    keepOneReference(layout.columns);
    if (!options.columns.isEmpty())
        applyColumnsOption(layout.columns, options.columns);

    const std::int32_t line = (header ? *header : rows.front()).line;
    if (const Reason fault = checkColumns(layout, options); !fault.isEmpty())
        return tl::unexpected(Problem{line, header || rows.front().damage.isEmpty() ? fault : rows.front().damage});
    for (const ColumnRole role : {ColumnRole::Ignored, ColumnRole::Unnamed}) {
        if (layout.find(role))
            layout.notes.push_back({line, codes::columnsNotUsed(nameColumns(layout, role))});
    }
    return layout;
}

} // namespace landfall
