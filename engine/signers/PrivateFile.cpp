#include "engine/signers/PrivateFile.h"

#include "engine/core/Error.h"
#include "engine/core/Text.h"

#include <QFile>
#include <QFileInfo>
#include <QScopeGuard>

#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace landfall {
namespace {

/// Through a symbolic link, it is the target that gets replaced.
QFileInfo realFile(const QString& path) {
    const QFileInfo file(path);
    return file.exists() ? QFileInfo(file.canonicalFilePath()) : file;
}

int openFolderOf(const QString& path) {
    const int folder = ::open(QFile::encodeName(realFile(path).absolutePath()).constData(), O_DIRECTORY | O_CLOEXEC);
    if (folder < 0) {
        const QString reason = qt_error_string();
        throw Refusal(fill(Text::tr("cannot open the folder of %1: %2"), printable(path), reason));
    }
    return folder;
}

bool writeWhole(int descriptor, ByteView bytes) {
    while (!bytes.empty()) {
        const ssize_t written = TEMP_FAILURE_RETRY(::write(descriptor, bytes.data(), bytes.size()));
        if (written <= 0)
            return false;
        bytes = bytes.subspan(written);
    }
    return ::fsync(descriptor) == 0;
}

[[noreturn]] void refuseToRead(int error, const QString& what) {
    throw Refusal(fill(Text::tr("cannot read %1: %2"), what, qt_error_string(error)));
}

} // namespace

Descriptor::~Descriptor() {
    if (m_number >= 0)
        ::close(m_number);
}

Descriptor openPrivateFile(const QString& path, const QString& what) {
    const QByteArray name = QFile::encodeName(path);
    const int descriptor = ::open(name.constData(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        refuseToRead(errno, what);
    return Descriptor(descriptor);
}

Secret readSecret(int descriptor, const QString& what, std::size_t limit, ReadUntil until) {
    Secret buffer(limit + 1);
    const std::span<std::uint8_t> bytes = buffer.bytes();
    const bool line = until == ReadUntil::LineEnd;
    for (std::size_t size = 0; size <= limit;) {
        const ssize_t got = TEMP_FAILURE_RETRY(::read(descriptor, &bytes[size], line ? 1 : bytes.size() - size));
        if (got < 0)
            refuseToRead(errno, what);
        if (got == 0 || (line && bytes[size] == '\n'))
            return Secret::copyOf(bytes.first(line && size > 0 && bytes[size - 1] == '\r' ? size - 1 : size));
        size += got;
    }
    throw Refusal(fill(Text::tr("%1 is past the limit of %2 bytes"), what, limit));
}

void writePrivateFile(const QString& path, ByteView bytes, IfExists ifExists) {
    const Descriptor folder(openFolderOf(path));
    const QByteArray target = QFile::encodeName(realFile(path).absoluteFilePath());
    QByteArray draft = target + ".XXXXXX";
    const Descriptor file(::mkostemp(draft.data(), O_CLOEXEC));
    const auto removeDraft = qScopeGuard([&] {
        if (file.get() >= 0)
            ::unlink(draft.constData());
    });
    // Unlike rename(), link() never replaces a file.
    const auto publish = ifExists == IfExists::Replace ? ::rename : ::link;
    if (file.get() >= 0 && writeWhole(file.get(), bytes) && publish(draft.constData(), target.constData()) == 0 &&
        ::fsync(folder.get()) == 0)
        return;
    const int error = errno;
    if (error == EEXIST)
        throw Refusal(fill(Text::tr("%1 exists already, and was left as it is"), printable(path)));
    throw Fault(fill(Text::tr("cannot write %1: %2"), printable(path), qt_error_string(error)));
}

WriteLock::WriteLock(const QString& path) : m_folder(openFolderOf(path)) {
    if (TEMP_FAILURE_RETRY(::flock(m_folder.get(), LOCK_EX)) != 0) {
        const QString reason = qt_error_string();
        throw Fault(fill(Text::tr("cannot lock the folder of %1: %2"), printable(path), reason));
    }
}

} // namespace landfall
