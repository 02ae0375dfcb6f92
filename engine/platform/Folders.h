#pragma once

#include <QString>

// Where things live when nobody names a path. Asking creates nothing.
namespace landfall {

/// ~/.local/share/landfall on Linux.
QString dataFolder();
QString defaultLedgerPath();
QString sandboxLedgerPath();
QString defaultKeystorePath();

/// If the file is to lie in the data folder, makes that folder, for its owner only. Throws Fault.
void prepareFolderFor(const QString& path);

} // namespace landfall
