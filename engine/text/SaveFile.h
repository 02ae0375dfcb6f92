#pragma once

#include <QIODevice>

#include <functional>

// A file that a front end saves appears whole or not at all. These work on any thread, and throw Refusal or Fault.

namespace landfall {

using WriteFile = std::function<void(QIODevice&)>;

/// Refuses a name that is taken.
void requireNewFile(const QString& path);

void saveFile(const QString& path, const WriteFile& write);
/// These two never replace a file: the likeliest one to be in the way is the very one that is being paid.
void saveNewFile(const QString& path, const WriteFile& write);
void saveNewFile(const QString& path, std::string_view content);

} // namespace landfall
