#include "engine/files/TextFile.h"

#include "engine/core/Error.h"
#include "engine/core/Text.h"
#include "engine/domain/codes/FileCodes.h"
#include "engine/files/Problem.h"

#include <QCryptographicHash>
#include <QStringEncoder>
#include <QTemporaryFile>

#include <algorithm>
#include <cstring>

namespace landfall {
namespace {

constexpr qint64 textChunkBytes = qint64{64} * 1024;

bool isWorkbook(const QByteArray& start) {
    return start.startsWith("PK\x03\x04") || start.startsWith("\xD0\xCF\x11\xE0");
}

} // namespace

std::unique_ptr<QFile> openInputFile(const QString& path) {
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly))
        throw Refusal(codes::cannotReadFile(printable(path), file->errorString()));
    return file;
}

TextFile::TextFile(QIODevice& device, QString name, const QString& encoding)
    : m_device(&device), m_name(std::move(name)), m_encoding(encoding.isEmpty() ? "UTF-8" : encoding.toUtf8()) {
    if (!QStringDecoder(m_encoding.constData()).isValid())
        throw Refusal(codes::unknownEncoding(printable(encoding)));
    if (device.isSequential())
        spool();
    if (m_device->size() > maxFileBytes)
        refuse(0, codes::fileTooLarge());
    m_device->seek(0);
    const QByteArray start = m_device->peek(4);
    if (isWorkbook(start))
        refuse(0, codes::workbookNotText());
    if (const auto marked = QStringConverter::encodingForData(start))
        m_encoding = QStringConverter::nameForEncoding(*marked);
    rewind();
}

void TextFile::spool() {
    auto copy = std::make_unique<QTemporaryFile>();
    bool copied = copy->open();
    while (copied && copy->pos() <= maxFileBytes) {
        const QByteArray chunk = m_device->read(textChunkBytes);
        if (chunk.isEmpty())
            break;
        copied = copy->write(chunk) == chunk.size();
    }
    if (!copied || !copy->flush())
        throw Fault(codes::noTemporaryCopy(printable(m_name), copy->errorString()));
    m_copy = std::move(copy);
    m_device = m_copy.get();
}

Bytes TextFile::digest() {
    m_device->seek(0);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (!hash.addData(m_device))
        refuse(0, codes::fileReadFailed(m_device->errorString()));
    rewind();
    const QByteArray result = hash.result();
    return {result.begin(), result.end()};
}

void TextFile::rewind() {
    m_device->seek(0);
    m_decoder = QStringDecoder(m_encoding.constData());
    m_text.clear();
    m_position = 0;
    m_line = 0;
    m_afterReturn = false;
    m_ended = false;
    m_damaged = false;
}

void TextFile::readMore() {
    QByteArray bytes(textChunkBytes, Qt::Uninitialized);
    const qint64 size = m_device->read(bytes.data(), bytes.size());
    if (size < 0)
        refuse(0, codes::fileReadFailed(m_device->errorString()));
    bytes.truncate(size);
    m_ended = size == 0;
    // A closing line end finishes the last line, and brings out a character that was cut in half.
    if (m_ended)
        bytes = QStringEncoder(m_encoding.constData()).encode(u"\n");
    QString text = m_decoder.decode(bytes);
    qsizetype good = text.indexOf(QChar::Null);
    m_atNul = good >= 0;
    if (!m_atNul && (m_decoder.hasError() || (m_ended && text != u"\n")))
        good = std::max<qsizetype>(text.indexOf(QChar::ReplacementCharacter), 0);
    if (good >= 0) {
        text.truncate(good);
        m_damaged = true;
    }
    const QByteArray utf8 = text.toUtf8();
    m_text.erase(0, m_position).append(utf8.constData(), utf8.size());
    m_position = 0;
}

std::optional<std::string_view> TextFile::nextLine() {
    for (;;) {
        // The two halves of a Windows line end may arrive in two reads.
        if (m_afterReturn && m_position < m_text.size()) {
            m_afterReturn = false;
            if (m_text[m_position] == '\n')
                ++m_position;
        }
        const char* start = m_text.c_str() + m_position;
        const std::size_t length = std::strcspn(start, "\r\n");
        if (length > maxLineBytes)
            refuse(m_line + 1, codes::lineTooLong());
        if (m_position + length < m_text.size()) {
            m_afterReturn = start[length] == '\r';
            m_position += length + 1;
            ++m_line;
            if (m_line > maxFileLines)
                refuse(0, codes::tooManyLines());
            return std::string_view(start, length);
        }
        if (m_damaged && m_atNul)
            refuse(m_line + 1, codes::nulInLine());
        if (m_damaged)
            refuse(m_line + 1, codes::wrongEncoding(QString::fromUtf8(m_encoding)));
        if (m_ended)
            return std::nullopt;
        readMore();
    }
}

void TextFile::checkRowLimit(std::int64_t rows) const {
    if (rows > maxFileRows)
        refuse(0, codes::tooManyRows());
}

void TextFile::checkRowLimit() {
    std::int64_t rows = 0;
    while (const auto line = nextLine()) {
        if (!line->empty())
            ++rows;
        checkRowLimit(rows);
    }
    rewind();
}

void TextFile::refuse(std::int64_t line, const Reason& message) const {
    throw Refusal(locate(m_name, {line, message}));
}

} // namespace landfall
