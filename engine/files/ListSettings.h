#pragma once

#include "engine/files/Units.h"

namespace landfall {

/// What the user has taught Landfall about their lists. The console and the command line share it.
struct ListSettings {
    TokenNames tokens;
    /// A list of columns, as `FileOptions::columns` takes it, for each `PayoutFile::headings`.
    std::map<QString, QString> mappings;

    /// Throws Refusal for a name that means something else already.
    void nameToken(const QString& name, const Address& mint);
};

/// In the data folder.
QString defaultListSettingsPath();

/// Empty if there is no such file. Throws Refusal for a damaged one.
ListSettings loadListSettings(const QString& path = defaultListSettingsPath());
/// All or nothing. Throws Fault.
void saveListSettings(const ListSettings& settings, const QString& path = defaultListSettingsPath());

} // namespace landfall
