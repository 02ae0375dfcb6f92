#include "engine/service/ListColumns.h"

#include "engine/files/InputBytes.h"
#include "engine/files/Layout.h"
#include "engine/files/tables/OpenTable.h"

#include <QFileInfo>

namespace landfall {

void ListColumns::choose(ColumnRole role, std::size_t number) {
    for (Column& column : columns) {
        if (column.number == number)
            column.role = role;
        if (column.role == role)
            column.chosen = column.number == number;
    }
}

QString ListColumns::list() const {
    QStringList parts;
    for (const Column& column : columns) {
        if (column.chosen)
            parts << fill("%1=%2", nameOf(column.role), column.number);
    }
    return parts.join(u',');
}

ListColumns columnsOfList(const QString& path, FileOptions options) {
    options.settings = loadListSettings();
    const auto device = openInputFile(path);
    const InputBytes input(*device, QFileInfo(path).fileName());
    const std::unique_ptr<ListTable> table = openTable(input, options.encoding, options.sheet);
    Layout layout = findLayout(*table, options, UnitWords(options.settings.tokens));
    return {std::move(layout.columns), !layout.headings.isEmpty()};
}

} // namespace landfall
