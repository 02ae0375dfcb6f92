#include "engine/platform/Descriptor.h"

#include <QFile>
#include <QFileInfo>
#include <QScopeGuard>

#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace landfall {
namespace {

std::error_code errorOfLastCall() {
    return {errno, std::generic_category()};
}

/// Through a symbolic link, it is the target that gets replaced.
QFileInfo linkTargetOf(const QString& path) {
    const QFileInfo file(path);
    return file.exists() ? QFileInfo(file.canonicalFilePath()) : file;
}

SystemResult<Descriptor> openWithFlags(const QString& path, int flags) {
    const QByteArray name = QFile::encodeName(path);
    const int number = ::open(name.constData(), flags | O_CLOEXEC);
    if (number < 0)
        return tl::unexpected(errorOfLastCall());
    return Descriptor(number);
}

[[nodiscard]] bool writeAndSync(const Descriptor& file, ByteView bytes) {
    while (!bytes.empty()) {
        const ssize_t written = TEMP_FAILURE_RETRY(::write(file.get(), bytes.data(), bytes.size()));
        if (written <= 0)
            return false;
        bytes = bytes.subspan(written);
    }
    return ::fsync(file.get()) == 0;
}

} // namespace

Descriptor::Descriptor(Descriptor&& other) noexcept : m_number(other.m_number) {
    other.m_number = -1;
}

Descriptor::~Descriptor() {
    if (m_number >= 0)
        ::close(m_number);
}

SystemResult<Descriptor> openForReading(const QString& path) {
    return openWithFlags(path, O_RDONLY);
}

SystemResult<std::size_t> readSome(int descriptor, std::span<std::uint8_t> into) {
    const ssize_t size = TEMP_FAILURE_RETRY(::read(descriptor, into.data(), into.size()));
    if (size < 0)
        return tl::unexpected(errorOfLastCall());
    return static_cast<std::size_t>(size);
}

bool othersCanRead(const Descriptor& file) {
    struct stat status {};
    if (::fstat(file.get(), &status) != 0)
        return false;
    return S_ISREG(status.st_mode) && (status.st_mode & (S_IRGRP | S_IROTH)) != 0;
}

SystemResult<Descriptor> openFolderOf(const QString& path) {
    return openWithFlags(linkTargetOf(path).absolutePath(), O_DIRECTORY);
}

std::error_code lockExclusively(const Descriptor& folder) {
    const long result = TEMP_FAILURE_RETRY(::flock(folder.get(), LOCK_EX));
    return result == 0 ? std::error_code() : errorOfLastCall();
}

std::error_code writeDurably(const Descriptor& folder, const QString& path, ByteView bytes, IfExists ifExists) {
    const QByteArray target = QFile::encodeName(linkTargetOf(path).absoluteFilePath());
    QByteArray draft = target + ".XXXXXX";
    const Descriptor file(::mkostemp(draft.data(), O_CLOEXEC));
    if (file.get() < 0)
        return errorOfLastCall();
    const auto removeDraft = qScopeGuard([&] { ::unlink(draft.constData()); });
    if (!writeAndSync(file, bytes))
        return errorOfLastCall();
    // Unlike rename(), link() never replaces a file.
    const auto publish = ifExists == IfExists::Replace ? ::rename : ::link;
    if (publish(draft.constData(), target.constData()) != 0)
        return errorOfLastCall();
    return ::fsync(folder.get()) == 0 ? std::error_code() : errorOfLastCall();
}

} // namespace landfall
