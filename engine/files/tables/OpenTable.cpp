#include "engine/files/tables/OpenTable.h"

#include "engine/domain/codes/FileCodes.h"
#include "engine/files/Cell.h"
#include "engine/files/tables/JsonTable.h"
#include "engine/files/tables/TextTable.h"
#include "engine/files/tables/Worksheet.h"

#include <algorithm>

namespace landfall {
namespace {

Reason listOfSheets(const std::vector<Worksheet>& sheets, const SheetFilter& isListed) {
    constexpr std::size_t mostListed = 40;
    Reasons list;
    for (const Worksheet& sheet : sheets) {
        if (!isListed(sheet) || list.size() == mostListed)
            continue;
        const QString name = quoteCell(sheet.name.toStdString());
        list.push_back(sheet.hidden ? codes::hiddenSheet(name) : Reason(name));
    }
    return asList(list);
}

bool anyCellIsAddress(ListTable& table) {
    table.rewind(0);
    while (const ListRow* record = table.next()) {
        if (std::ranges::any_of(record->cells, isAddressCell))
            return true;
    }
    return false;
}

std::vector<Worksheet> readSheets(const InputBytes& input, const SheetFilter& isWanted) {
    Archive archive(input);
    CellBudget budget(input.name());
    if (archive.has("xl/workbook.xml"))
        return readXlsxSheets(archive, budget, isWanted);
    if (!archive.has("content.xml"))
        refuseFile(input.name(), codes::notAWorkbook());
    return readOdsSheets(archive, budget, isWanted);
}

/// Leaves a table only in the sheet that is to be paid.
void keepChosenSheet(std::vector<Worksheet>& sheets, const QString& choice) {
    const auto isNamed = [&](const Worksheet& sheet) { return sheet.name.compare(choice, Qt::CaseInsensitive) == 0; };
    // A sheet that is called "2" goes before the second one.
    const bool byName = !choice.isEmpty() && std::ranges::any_of(sheets, isNamed);
    const bool mustHoldAddress = choice.isEmpty() && sheets.size() > 1;
    for (Worksheet& sheet : sheets) {
        if (sheet.table && ((byName && !isNamed(sheet)) || (mustHoldAddress && !anyCellIsAddress(*sheet.table))))
            sheet.table.reset();
    }
}

std::unique_ptr<ListTable> openWorkbook(const InputBytes& input, const QString& choice) {
    std::vector<Worksheet> sheets = readSheets(input, [&](const Worksheet& sheet) {
        if (choice.isEmpty())
            return !sheet.hidden;
        return sheet.name.compare(choice, Qt::CaseInsensitive) == 0 || sheet.number == choice.toUInt();
    });
    keepChosenSheet(sheets, choice);
    const auto isRead = [](const Worksheet& sheet) { return sheet.table != nullptr; };
    const auto chosen = std::ranges::find_if(sheets, isRead);
    if (chosen == sheets.end()) {
        const Reason all = listOfSheets(sheets, std::not_fn(isRead));
        refuseFile(input.name(), choice.isEmpty() ? codes::noSheetOfPayments(all)
                                                  : codes::noSuchSheet(quoteCell(choice.toStdString()), all));
    }
    if (std::ranges::count_if(sheets, isRead) > 1)
        refuseFile(input.name(), codes::severalSheets(listOfSheets(sheets, isRead)));
    chosen->table->caption = chosen->name.toStdString();
    if (sheets.size() > 1)
        chosen->table->notes.push_back(
            {0, codes::sheetsNotRead(listOfSheets(sheets, isRead), listOfSheets(sheets, std::not_fn(isRead)))});
    return std::move(chosen->table);
}

} // namespace

std::unique_ptr<ListTable> openTable(const InputBytes& input, const QString& encoding, const QString& sheet) {
    if (input.isOldWorkbook())
        refuseFile(input.name(), codes::oldWorkbook());
    if (input.isArchive())
        return openWorkbook(input, sheet);
    if (!sheet.isEmpty())
        refuseFile(input.name(), codes::sheetOfNoWorkbook());
    auto text = std::make_unique<TextFile>(input.device(), input.name(), encoding);
    return startsAsJson(*text) ? readJsonTable(*text) : openTextTable(std::move(text));
}

QStringList sheetNamesOf(const InputBytes& input) {
    QStringList names;
    if (!input.isArchive())
        return names;
    for (const Worksheet& sheet : readSheets(input, [](const Worksheet&) { return false; })) {
        if (!sheet.hidden)
            names << sheet.name;
    }
    return names;
}

} // namespace landfall
