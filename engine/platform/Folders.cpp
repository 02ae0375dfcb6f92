#include "engine/platform/Folders.h"

#include "engine/core/Error.h"
#include "engine/platform/PlatformCodes.h"

#include <QDir>
#include <QStandardPaths>

namespace landfall {

QString dataFolder() {
    // Not AppDataLocation, which depends on the program's name: the console and the command line share these files.
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/landfall";
}

QString defaultLedgerPath() {
    return dataFolder() + "/ledger.db";
}

QString sandboxLedgerPath() {
    return dataFolder() + "/sandbox.db";
}

QString defaultKeystorePath() {
    return dataFolder() + "/keystore.json";
}

void prepareFolderFor(const QString& path) {
    const QDir folder(dataFolder());
    if (QFileInfo(path).absolutePath() != folder.absolutePath() || folder.exists())
        return;
    if (!folder.mkpath(".") ||
        !QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        throw Fault(codes::cannotCreateFolder(folder.path()));
}

} // namespace landfall
