#include "engine/files/InputBytes.h"

#include "engine/core/Error.h"
#include "engine/core/Sha256.h"
#include "engine/domain/SecretText.h"
#include "engine/domain/codes/FileCodes.h"
#include "engine/files/Problem.h"

#include <QTemporaryFile>

namespace landfall {

std::unique_ptr<QFile> openInputFile(const QString& path) {
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly))
        throw Refusal(codes::cannotReadFile(unlessSecret(path), file->errorString()));
    return file;
}

void checkRowLimit(const QString& fileName, std::int64_t rows) {
    if (rows > maxFileRows)
        refuseFile(fileName, codes::tooManyRows());
}

InputBytes::InputBytes(QIODevice& device, QString name) : m_device(&device), m_name(std::move(name)) {
    if (device.isSequential())
        copyPipe();
    if (m_device->size() > maxFileBytes)
        refuseFile(m_name, codes::fileTooLarge());
}

void InputBytes::copyPipe() {
    constexpr qint64 chunkBytes = qint64{64} * 1024;
    auto copy = std::make_unique<QTemporaryFile>();
    bool copied = copy->open();
    while (copied && copy->pos() <= maxFileBytes) {
        const QByteArray chunk = m_device->read(chunkBytes);
        if (chunk.isEmpty())
            break;
        copied = copy->write(chunk) == chunk.size();
    }
    if (!copied || !copy->flush())
        throw Fault(codes::noTemporaryCopy(printable(m_name), copy->errorString()));
    m_copy = std::move(copy);
    m_device = m_copy.get();
}

QByteArray InputBytes::start(qint64 size) const {
    m_device->seek(0);
    return m_device->peek(size);
}

bool InputBytes::isArchive() const {
    return start(4) == "PK\x03\x04";
}

bool InputBytes::isOldWorkbook() const {
    return start(4) == "\xD0\xCF\x11\xE0";
}

Bytes InputBytes::digest() const {
    m_device->seek(0);
    const std::optional<Bytes> hash = sha256(*m_device);
    if (!hash)
        refuseFile(m_name, codes::fileReadFailed(m_device->errorString()));
    return *hash;
}

} // namespace landfall
