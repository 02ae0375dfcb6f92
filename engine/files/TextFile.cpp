#include "engine/files/TextFile.h"

#include "engine/core/Error.h"
#include "engine/core/Text.h"
#include "engine/domain/codes/FileCodes.h"
#include "engine/files/Problem.h"

#include <QStringEncoder>

#include <algorithm>
#include <cstring>

namespace landfall {
namespace {

constexpr qint64 textChunkBytes = qint64{64} * 1024;

} // namespace

TextFile::TextFile(QIODevice& device, QString name, const QString& encoding)
    : m_input(device, std::move(name)), m_encoding(encoding.isEmpty() ? "UTF-8" : encoding.toUtf8()) {
    if (!QStringDecoder(m_encoding.constData()).isValid())
        throw Refusal(codes::unknownEncoding(printable(encoding)));
    if (m_input.isArchive() || m_input.isOldWorkbook())
        refuseFile(m_input.name(), codes::workbookNotText());
    constexpr qint64 longestByteOrderMark = 4;
    if (const auto marked = QStringConverter::encodingForData(m_input.start(longestByteOrderMark)))
        m_encoding = QStringConverter::nameForEncoding(*marked);
    rewind();
}

void TextFile::rewind() {
    m_input.device().seek(0);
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
    const qint64 size = m_input.device().read(bytes.data(), bytes.size());
    if (size < 0)
        refuseFile(name(), codes::fileReadFailed(m_input.device().errorString()));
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
            refuseFile(name(), codes::lineTooLong(), m_line + 1);
        if (m_position + length < m_text.size()) {
            m_afterReturn = start[length] == '\r';
            m_position += length + 1;
            ++m_line;
            if (m_line > maxFileLines)
                refuseFile(name(), codes::tooManyLines());
            return std::string_view(start, length);
        }
        if (m_damaged)
            refuseDamage(m_line + 1);
        if (m_ended)
            return std::nullopt;
        readMore();
    }
}

std::string TextFile::beginning(std::size_t size) {
    rewind();
    while (m_text.size() < size && !m_ended && !m_damaged)
        readMore();
    if (m_text.size() < size && m_damaged)
        refuseDamage(std::ranges::count(m_text, '\n') + 1);
    std::string text = std::move(m_text);
    rewind();
    return text;
}

void TextFile::refuseDamage(std::int64_t line) const {
    refuseFile(name(), m_atNul ? codes::nulInLine() : codes::wrongEncoding(QString::fromUtf8(m_encoding)), line);
}

void TextFile::checkRowLimit() {
    std::int64_t rows = 0;
    while (const auto line = nextLine()) {
        if (!line->empty())
            ++rows;
        landfall::checkRowLimit(name(), rows);
    }
    rewind();
}

} // namespace landfall
