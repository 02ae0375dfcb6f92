#include "engine/service/FileKind.h"

#include "engine/files/InputBytes.h"
#include "engine/files/tables/OpenTable.h"

#include <QFileInfo>

namespace landfall {

FileKind kindOfFile(const QString& path) {
    constexpr qint64 longestFirstLine = 65'536;
    const auto device = openInputFile(path);
    // A wrong guess pays nothing, since each reader refuses the other's lines.
    const QByteArray start = device->peek(longestFirstLine);
    if (path.endsWith(u".jsonl", Qt::CaseInsensitive) && start.contains("\"instructions\""))
        return {.holdsCalls = true};
    return {.sheets = sheetNamesOf(InputBytes(*device, QFileInfo(path).fileName()))};
}

} // namespace landfall
