#include "engine/signers/PrivateFile.h"

#include "engine/core/Error.h"
#include "engine/domain/codes/KeyCodes.h"

namespace landfall {
namespace {

Descriptor folderOrRefusal(const QString& path) {
    auto folder = openFolderOf(path);
    if (!folder)
        throw Refusal(codes::folderUnopened(printable(path), folder.error().message()));
    return std::move(*folder);
}

} // namespace

Descriptor openPrivateFile(const QString& path, const Reason& what) {
    auto file = openForReading(path);
    if (!file)
        throw Refusal(codes::secretUnreadable(what, file.error().message()));
    return std::move(*file);
}

Secret readSecret(int descriptor, const Reason& what, std::size_t limit, ReadUntil until) {
    Secret buffer(limit + 1);
    const std::span<std::uint8_t> bytes = buffer.bytes();
    const bool oneLine = until == ReadUntil::LineEnd;
    std::size_t size = 0;
    while (size <= limit) {
        // A line is read byte by byte, so that the next one stays in the descriptor.
        const auto got = readSome(descriptor, bytes.subspan(size, oneLine ? 1 : bytes.size() - size));
        if (!got)
            throw Refusal(codes::secretUnreadable(what, got.error().message()));
        const bool ended = *got == 0 || (oneLine && bytes[size] == '\n');
        if (ended) {
            const bool endsInReturn = oneLine && size > 0 && bytes[size - 1] == '\r';
            return Secret::copyOf(bytes.first(endsInReturn ? size - 1 : size));
        }
        size += *got;
    }
    throw Refusal(codes::secretTooLong(what, limit));
}

void writePrivateFile(const QString& path, ByteView bytes, IfExists ifExists) {
    const std::error_code error = writeDurably(folderOrRefusal(path), path, bytes, ifExists);
    if (error == std::errc::file_exists)
        throw Refusal(codes::fileExistsAlready(printable(path)));
    if (error)
        throw Fault(codes::secretUnwritten(printable(path), error.message()));
}

WriteLock::WriteLock(const QString& path) : m_folder(folderOrRefusal(path)) {
    if (const std::error_code error = lockExclusively(m_folder))
        throw Fault(codes::folderUnlocked(printable(path), error.message()));
}

} // namespace landfall
