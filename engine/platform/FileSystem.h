#pragma once

#include <QFile>

#include <cstdint>
#include <optional>

// What the operating system knows of a file, and Qt does not tell.

namespace landfall {

/// Stays the same when a file is written or renamed, and differs for a new file under the same name.
struct FileId {
    std::uint64_t device = 0;
    std::uint64_t inode = 0;

    bool operator==(const FileId&) const = default;
};

/// Nothing if no file has that name.
std::optional<FileId> fileIdOf(const QString& path);
[[nodiscard]] bool hasSeveralHardLinks(const QString& path);
[[nodiscard]] bool isOnNetworkFileSystem(const QString& path);
[[nodiscard]] bool syncToDisk(QFile& file);

// Locks on one byte of an open file. They end when it is closed or the process dies, and they hold between two open
// files of one process too.

/// False if another holds that byte.
[[nodiscard]] bool tryLockByte(QFile& file, std::int64_t offset);
[[nodiscard]] bool waitAndLockByte(QFile& file, std::int64_t offset);
/// Only looks, and so cannot turn away somebody who asks for the lock at that moment.
[[nodiscard]] bool isByteLocked(QFile& file, std::int64_t offset);
[[nodiscard]] bool isAnyByteLocked(QFile& file);

} // namespace landfall
