#pragma once

#include <QStringList>

namespace landfall {

/// What a front end needs to know of a file before it can ask how to read it.
struct FileKind {
    bool holdsCalls = false; ///< An instruction file, and not a list of payments. Both may be JSON Lines.
    QStringList sheets;      ///< Of a workbook.
};

/// Throws Refusal for a file that cannot be read.
FileKind kindOfFile(const QString& path);

} // namespace landfall
