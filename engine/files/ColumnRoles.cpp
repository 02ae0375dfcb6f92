#include "engine/files/ColumnRoles.h"

#include "engine/core/Error.h"
#include "engine/domain/SecretText.h"
#include "engine/domain/codes/FileCodes.h"
#include "engine/files/AmountText.h"
#include "engine/files/Cell.h"
#include "engine/files/CellWords.h"
#include "engine/files/Headings.h"
#include "engine/files/Wordlist.h"

#include <algorithm>

namespace landfall {
namespace {

using CellTest = bool (*)(std::string_view);
using ColumnTest = std::function<bool(const Column&)>;

std::size_t countInColumn(ListRows rows, const Column& column, CellTest test) {
    return std::ranges::count_if(rows, [&](const ListRow& row) { return test(row.cell(column.number - 1)); });
}

bool mostlyHolds(ListRows rows, const Column& column, CellTest test) {
    return 2 * countInColumn(rows, column, test) >= rows.size();
}

bool isNumberAndNoDate(std::string_view text) {
    return resemblesAmount(text) && dateNamed(text, {}) == DateNamed::None;
}

bool isFilledCell(std::string_view text) {
    return !text.empty();
}

bool hasDigit(std::string_view text) {
    return text.find_first_of("0123456789") != std::string_view::npos;
}

/// Null unless exactly one column passes.
Column* onlyColumn(std::vector<Column>& columns, const ColumnTest& test) {
    return std::ranges::count_if(columns, test) == 1 ? &*std::ranges::find_if(columns, test) : nullptr;
}

/// A heading that Landfall knows may be used in another sense.
void correctRoles(std::vector<Column>& columns, ListRows rows) {
    static const Wordlist postal("city|zip(code)?|post(al)?code|country");
    const bool hasPostalAddresses =
        std::ranges::any_of(columns, [](const Column& each) { return postal.has(foldCell(each.heading)); });
    for (Column& column : columns) {
        const bool holdsWallets = mostlyHolds(rows, column, isAddressCell);
        const bool isReferenceByKind =
            column.role == ColumnRole::Reference && column.referenceKind != ReferenceKind::Neutral;
        if (holdsWallets &&
            (column.role == ColumnRole::Amount || column.role == ColumnRole::Name || column.mayBeAmount)) {
            column.role = ColumnRole::Unknown;
            column.mayBeAmount = false;
        } else if (isReferenceByKind && countInColumn(rows, column, hasDigit) == 0 &&
                   countInColumn(rows, column, isFilledCell) > 0) {
            // "Invoice: received" names no invoice.
            column.role = ColumnRole::Note;
        } else if ((hasPostalAddresses && foldCell(column.heading) == u"state") ||
                   (column.role == ColumnRole::Approval && countInColumn(rows, column, isFilledCell) == 0)) {
            column.role = ColumnRole::Unknown;
        }
    }
}

/// "Recipient" may head the names, beside a "Wallet" that heads the addresses. Gives the column of a heading that is
/// in no language Landfall knows, if the addresses are there.
const Column* settleRecipient(std::vector<Column>& columns, ListRows rows) {
    const auto isHeaded = [](const Column& column) { return column.role == ColumnRole::Recipient; };
    const auto isHeadedAndFilled = [&](const Column& column) {
        return isHeaded(column) && countInColumn(rows, column, resemblesAddress) > 0;
    };
    const Column* foreign = nullptr;
    if (std::ranges::none_of(columns, isHeadedAndFilled)) {
        Column* found = onlyColumn(columns, [&](const Column& column) {
            return column.role == ColumnRole::Unknown && mostlyHolds(rows, column, isAddressCell);
        });
        if (!found)
            return nullptr;
        const bool isWallet = speaksOfWallet(foldCell(found->heading));
        if (!isWallet && std::ranges::any_of(columns, isHeaded))
            return nullptr;
        found->role = ColumnRole::Recipient;
        foreign = isWallet ? nullptr : found;
    }
    for (Column& column : columns) {
        if (isHeaded(column) && !isHeadedAndFilled(column))
            column.role = speaksOfWallet(foldCell(column.heading)) || foldCell(column.heading).contains(u"account")
                              ? ColumnRole::Note
                              : ColumnRole::Name;
    }
    return foreign;
}

void settleAmount(Layout& layout, ListRows rows, bool headingsAreForeign) {
    const auto holdsAmounts = [&](const Column& column) {
        return mostlyHolds(rows, column, isNumberAndNoDate) ||
               rows.front().kind(column.number - 1) == ListCellKind::Uncomputed;
    };
    const auto isLikely = [&](const Column& column) { return column.mayBeAmount && holdsAmounts(column); };
    const auto isLikelyInAsset = [&](const Column& column) {
        return isLikely(column) && column.role != ColumnRole::Label;
    };
    if (std::ranges::any_of(layout.columns, isLikely)) {
        const bool anyInAsset = std::ranges::any_of(layout.columns, isLikelyInAsset);
        if (Column* likely =
                onlyColumn(layout.columns, anyInAsset ? ColumnTest(isLikelyInAsset) : ColumnTest(isLikely)))
            likely->role = ColumnRole::Amount;
        return;
    }
    Column* only = onlyColumn(layout.columns, [&](const Column& column) {
        return column.role == ColumnRole::Unknown && holdsAmounts(column) && !holdsRowNumbers(rows, column.number - 1);
    });
    // Among English headings, an unknown one is more likely a count or a score than a word for "amount".
    const auto isBeyondAscii = [](unsigned char each) { return each > '~'; };
    if (only && (headingsAreForeign || std::ranges::any_of(only->heading, isBeyondAscii))) {
        only->role = ColumnRole::Amount;
        layout.notes.push_back({layout.headerLine, codes::amountByContent(only->label())});
    }
}

/// Of several headings that could be the reference, a neutral one goes first, and then an invoice's.
void keepOneReference(std::vector<Column>& columns) {
    bool found = false;
    for (const ReferenceKind kind : valuesOf<ReferenceKind>()) {
        for (Column& column : columns) {
            if (column.role != ColumnRole::Reference || column.referenceKind != kind)
                continue;
            if (found && kind != ReferenceKind::Neutral)
                column.role = ColumnRole::Label;
            found = true;
        }
    }
}

ColumnRole roleInList(const QString& word) {
    const QString name = word.trimmed().toLower();
    const auto role = name.isEmpty() || name == u"-" ? ColumnRole::Ignored : fromName<ColumnRole>(name.toStdString());
    if (!role)
        throw Refusal(codes::columnWordUnknown(unlessSecret(word)));
    return *role;
}

/// By its heading, or by its number from 1.
Column& columnInList(std::vector<Column>& columns, QString which) {
    // Messages show a heading in quotes, which no shell takes off when it is typed into the console.
    which = which.remove(u'"').trimmed();
    Column* headed = onlyColumn(columns, [&](const Column& column) {
        return !which.isEmpty() && toText(column.heading).compare(which, Qt::CaseInsensitive) == 0;
    });
    if (headed)
        return *headed;
    const std::size_t number = which.toUInt();
    if (number < 1 || number > columns.size())
        throw Refusal(codes::noSuchColumn(unlessSecret(which)));
    return columns[number - 1];
}

} // namespace

bool holdsRowNumbers(ListRows rows, std::size_t column) {
    std::size_t expected = rows.front().cell(column) == "0" ? 0 : 1;
    std::size_t numbered = 0;
    for (const ListRow& row : rows) {
        if (std::ranges::none_of(row.cells, resemblesAddress))
            continue;
        if (row.cell(column) != std::to_string(expected))
            return false;
        ++expected;
        ++numbered;
    }
    return numbered > 1;
}

std::vector<Column> columnsByContent(ListRows rows, bool amountIsGiven) {
    const auto model =
        std::ranges::find_if(rows, [](const ListRow& row) { return std::ranges::any_of(row.cells, isAddressCell); });
    std::vector<Column> columns((model == rows.end() ? rows.front() : *model).cells.size());
    for (std::size_t i = 0; i < columns.size(); ++i) {
        columns[i].number = i + 1;
        if (mostlyHolds(rows, columns[i], resemblesAddress))
            columns[i].role = ColumnRole::Recipient;
        else if (mostlyHolds(rows, columns[i], resemblesAmount))
            columns[i].role = ColumnRole::Amount;
    }
    const bool hasOtherAmounts = amountIsGiven || std::ranges::count(columns, ColumnRole::Amount, &Column::role) > 1;
    if (hasOtherAmounts && rows.size() > 2 && holdsRowNumbers(rows, 0))
        columns.front().role = ColumnRole::Label;
    return columns;
}

void settleByContent(Layout& layout, ListRows rows, bool amountIsGiven) {
    correctRoles(layout.columns, rows);
    const Column* foreignRecipient = settleRecipient(layout.columns, rows);
    if (!layout.find(ColumnRole::Amount) && !amountIsGiven)
        settleAmount(layout, rows, foreignRecipient != nullptr);
    keepOneReference(layout.columns);
    for (Column& column : layout.columns) {
        // Data tools write a row number on the left, with no heading.
        const bool isFirstUnnamed =
            column.number == 1 && column.role == ColumnRole::Unnamed && mostlyHolds(rows, column, resemblesAmount);
        if (isFirstUnnamed || (column.role == ColumnRole::Unknown && holdsRowNumbers(rows, column.number - 1)))
            column.role = ColumnRole::Label;
    }
}

void applyColumnList(std::vector<Column>& columns, const QString& list) {
    const QStringList parts = list.split(u',');
    for (qsizetype i = 0; i < parts.size(); ++i) {
        const bool byPlace = !parts[i].contains(u'=');
        while (byPlace && std::ssize(columns) <= i)
            columns.push_back({.number = columns.size() + 1});
        Column& column = byPlace ? columns[i] : columnInList(columns, parts[i].section(u'=', 1));
        column.role = roleInList(parts[i].section(u'=', 0, 0));
        column.chosen = true;
    }
    for (Column& column : columns) {
        const auto takesItsRole = [&](const Column& other) { return other.chosen && other.role == column.role; };
        if (column.chosen || std::ranges::none_of(columns, takesItsRole))
            continue;
        // A second column of assets may still say what the amounts count, so it is judged by its cells.
        if (column.role == ColumnRole::Mint)
            column.role = ColumnRole::Unknown;
        else
            column.role = column.heading.empty() && !list.contains(u'=') ? ColumnRole::Unnamed : ColumnRole::Label;
    }
}

} // namespace landfall
