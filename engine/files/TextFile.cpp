#include "engine/files/TextFile.h"

#include "engine/core/Error.h"
#include "engine/core/Text.h"
#include "engine/files/Problem.h"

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
        throw Refusal(fill(Text::tr("cannot read %1: %2"), printable(path), file->errorString()));
    return file;
}

TextFile::TextFile(QIODevice& device, QString name, const QString& encoding)
    : m_device(&device), m_name(std::move(name)), m_encoding(encoding.isEmpty() ? "UTF-8" : encoding.toUtf8()) {
    if (!QStringDecoder(m_encoding.constData()).isValid())
        throw Refusal(fill(Text::tr("--encoding: \"%1\" is not known; try UTF-8, UTF-16LE or windows-1252"),
                           printable(encoding)));
    if (device.isSequential())
        spool();
    if (m_device->size() > maxFileBytes)
        refuse(0, Text::tr("the file is past the limit of 512 MiB; split it"));
    m_device->seek(0);
    const QByteArray start = m_device->peek(4);
    if (isWorkbook(start))
        refuse(0, Text::tr("this is a workbook (.xlsx, .xls or .ods) or an archive; save it as CSV"));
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
        throw Fault(fill(Text::tr("cannot make a temporary copy of %1: %2"), printable(m_name), copy->errorString()));
    m_copy = std::move(copy);
    m_device = m_copy.get();
}

void TextFile::rewind() {
    m_device->seek(0);
    m_decoder = QStringDecoder(m_encoding.constData());
    m_text.clear();
    m_position = 0;
    m_line = 0;
    m_afterReturn = m_ended = m_damaged = false;
}

void TextFile::readMore() {
    QByteArray bytes(textChunkBytes, Qt::Uninitialized);
    const qint64 size = m_device->read(bytes.data(), bytes.size());
    if (size < 0)
        refuse(0, fill(Text::tr("the file cannot be read: %1"), m_device->errorString()));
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
        if (m_position < m_text.size() && std::exchange(m_afterReturn, false) && m_text[m_position] == '\n')
            ++m_position;
        const char* start = m_text.c_str() + m_position;
        const std::size_t length = std::strcspn(start, "\r\n");
        if (length > maxLineBytes)
            refuse(m_line + 1, Text::tr("the line is past the limit of 64 KiB"));
        if (m_position + length < m_text.size()) {
            m_afterReturn = start[length] == '\r';
            m_position += length + 1;
            if (++m_line > maxFileLines)
                refuse(0, Text::tr("the file is past the limit of 10,000,000 lines; remove the empty ones"));
            return std::string_view(start, length);
        }
        if (m_damaged && m_atNul)
            refuse(m_line + 1, Text::tr("the line holds a NUL character; remove it, or if the file is UTF-16, say "
                                        "--encoding UTF-16LE"));
        if (m_damaged)
            refuse(m_line + 1, fill(Text::tr("this is not %1 text; save the file as UTF-8, or name its encoding, "
                                             "as in --encoding windows-1252"),
                                    QString::fromUtf8(m_encoding)));
        if (m_ended)
            return std::nullopt;
        readMore();
    }
}

void TextFile::checkRowLimit(std::int64_t rows) const {
    if (rows > maxFileRows)
        refuse(0, Text::tr("the file is past the limit of 2,000,000 rows; split it"));
}

void TextFile::checkRowLimit() {
    for (std::int64_t rows = 0; const auto line = nextLine();)
        checkRowLimit(rows += line->empty() ? 0 : 1);
    rewind();
}

void TextFile::refuse(std::int64_t line, const QString& message) const {
    throw Refusal(locate(m_name, {line, message}));
}

} // namespace landfall
