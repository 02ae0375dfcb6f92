#include "engine/platform/FileSystem.h"

#include <algorithm>
#include <array>
#include <fcntl.h>
#include <linux/magic.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <unistd.h>

namespace landfall {
namespace {

std::optional<struct stat> statusOfFile(const QString& path) {
    struct stat status {};
    return ::stat(QFile::encodeName(path).constData(), &status) == 0 ? std::optional(status) : std::nullopt;
}

/// A length of zero means up to the last byte that a file can have.
struct flock writeLockOn(std::int64_t offset, std::int64_t length) {
    return {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = offset, .l_len = length};
}

bool conflictsWithALock(QFile& file, struct flock wanted) {
    return ::fcntl(file.handle(), F_OFD_GETLK, &wanted) == 0 && wanted.l_type != F_UNLCK;
}

} // namespace

std::optional<FileId> fileIdOf(const QString& path) {
    const auto status = statusOfFile(path);
    return status ? std::optional(FileId{status->st_dev, status->st_ino}) : std::nullopt;
}

bool hasSeveralHardLinks(const QString& path) {
    const auto status = statusOfFile(path);
    return status && status->st_nlink > 1;
}

bool isOnNetworkFileSystem(const QString& path) {
    constexpr std::array<std::uint32_t, 8> networkKinds{NFS_SUPER_MAGIC,  SMB_SUPER_MAGIC, CIFS_SUPER_MAGIC,
                                                        SMB2_SUPER_MAGIC, AFS_SUPER_MAGIC, AFS_FS_MAGIC,
                                                        CEPH_SUPER_MAGIC, CODA_SUPER_MAGIC};
    struct statfs status {};
    return ::statfs(QFile::encodeName(path).constData(), &status) == 0 &&
           std::ranges::count(networkKinds, static_cast<std::uint32_t>(status.f_type)) > 0;
}

bool syncToDisk(QFile& file) {
    return ::fsync(file.handle()) == 0;
}

bool tryLockByte(QFile& file, std::int64_t offset) {
    struct flock wanted = writeLockOn(offset, 1);
    return ::fcntl(file.handle(), F_OFD_SETLK, &wanted) == 0;
}

bool waitAndLockByte(QFile& file, std::int64_t offset) {
    struct flock wanted = writeLockOn(offset, 1);
    return ::fcntl(file.handle(), F_OFD_SETLKW, &wanted) == 0;
}

bool isByteLocked(QFile& file, std::int64_t offset) {
    return conflictsWithALock(file, writeLockOn(offset, 1));
}

bool isAnyByteLocked(QFile& file) {
    return conflictsWithALock(file, writeLockOn(0, 0));
}

} // namespace landfall
