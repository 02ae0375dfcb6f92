#include "engine/text/SaveFile.h"

#include "engine/text/Writing.h"

#include <QFileInfo>
#include <QSaveFile>

namespace landfall {

void requireNewFile(const QString& path) {
    if (QFileInfo::exists(path))
        throw Refusal(fill(Text::tr("%1 exists already, and was left untouched. Choose another name."), path));
}

void saveFile(const QString& path, const WriteFile& write) {
    QSaveFile file(path);
    const auto check = [&](bool worked) {
        if (!worked)
            throw Fault(fill(Text::tr("Cannot save %1: %2. Choose another place."), path, file.errorString()));
    };
    check(file.open(QIODevice::WriteOnly));
    write(file);
    check(file.commit());
}

void saveNewFile(const QString& path, const WriteFile& write) {
    requireNewFile(path);
    saveFile(path, [&](QIODevice& file) {
        write(file);
        // Writing may take minutes, in which somebody else can take the name.
        requireNewFile(path);
    });
}

void saveNewFile(const QString& path, std::string_view content) {
    saveNewFile(path, [content](QIODevice& file) { writeWhole(file, content); });
}

} // namespace landfall
