#pragma once

#include "engine/files/InputBytes.h"

#include <QXmlStreamReader>

struct zip;

namespace landfall {

constexpr std::int64_t maxUnpackedBytes = maxFileBytes;

/// The zip archive that a workbook is. Its calls throw Refusal for one that is damaged or past a limit.
class Archive {
public:
    explicit Archive(const InputBytes& input);
    Q_DISABLE_COPY_MOVE(Archive)
    ~Archive();

    [[nodiscard]] bool has(const QString& part) const;
    /// How often this text occurs in the part. Unpacking is far quicker than parsing, so a limit is met in good time.
    [[nodiscard]] std::int64_t count(const QString& part, std::string_view text);
    [[nodiscard]] std::unique_ptr<QIODevice> open(const QString& part);

    [[nodiscard]] const QString& fileName() const { return m_fileName; }
    [[noreturn]] void refuseAsDamaged(const QString& detail) const;

private:
    QString m_fileName;
    QByteArray m_bytes;
    std::unique_ptr<zip, void (*)(zip*)> m_zip;
    std::int64_t m_bytesOpened = 0;
};

/// One XML part of an archive, an event at a time. Names are compared without their prefix.
class XmlPart {
public:
    XmlPart(Archive& archive, const QString& part);

    /// Moves to the next element that opens, at any depth, inside the one that opened at `depth`. False at its end.
    bool nextInside(int depth);
    /// Moves to the next element or text inside it.
    bool nextPieceInside(int depth);
    /// Of the element that has just opened. The root's is 1.
    [[nodiscard]] int depth() const { return m_depth; }
    [[nodiscard]] bool is(QStringView name) const { return m_reader.isStartElement() && m_reader.name() == name; }
    /// Good until the next move. Of two with one name, it is the last.
    [[nodiscard]] QStringView attribute(QStringView name) const;
    [[nodiscard]] bool flag(QStringView name) const;
    /// Empty unless the piece is text.
    [[nodiscard]] QStringView piece() const { return m_reader.isCharacters() ? m_reader.text() : QStringView(); }
    /// All the text inside the element that has just opened. It moves to its end.
    [[nodiscard]] QString text();
    void skip();

    [[noreturn]] void refuseAsDamaged() const { m_archive.refuseAsDamaged(m_part); }
    /// Throws Refusal if the text has grown too long for a cell.
    void checkLength(const QString& text) const;

private:
    Archive& m_archive;
    QString m_part;
    std::unique_ptr<QIODevice> m_device;
    QXmlStreamReader m_reader;
    QXmlStreamAttributes m_attributes;
    int m_depth = 0;
};

} // namespace landfall
