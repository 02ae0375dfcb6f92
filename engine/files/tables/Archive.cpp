#include "engine/files/tables/Archive.h"

#include "engine/domain/codes/FileCodes.h"
#include "engine/files/Problem.h"
#include "engine/files/TextFile.h"

#include <zip.h>

namespace landfall {
namespace {

constexpr int maxXmlDepth = 64;
/// The XML parser holds a whole tag or text in memory.
constexpr qint64 maxBytesBetweenTags = qint64{1024} * 1024;

/// Unpacks one part. It ends in an error if the part is damaged, or longer than the archive says.
class ArchivePart : public QIODevice {
public:
    ArchivePart(zip_file_t* file, qint64 statedSize) : m_file(file, zip_fclose), m_left(statedSize) {
        QIODevice::open(ReadOnly | Unbuffered);
    }

    [[nodiscard]] bool isSequential() const override { return true; }
    /// True only once the whole part has passed its checksum.
    [[nodiscard]] bool atEnd() const override { return m_complete; }

protected:
    qint64 readData(char* out, qint64 most) override {
        if (m_failed)
            return -1;
        const qint64 size = zip_fread(m_file.get(), out, most);
        if (size > 0) {
            const std::size_t lastTag = std::string_view(out, size).rfind('<');
            m_sinceTag = lastTag == std::string_view::npos ? m_sinceTag + size : 0;
            m_left -= size;
        }
        m_failed = size < 0 || m_left < 0 || m_sinceTag > maxBytesBetweenTags;
        m_complete = m_complete || (size == 0 && most > 0);
        return m_failed ? -1 : size;
    }

    qint64 writeData(const char*, qint64) override { return -1; }

private:
    std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> m_file;
    qint64 m_left;
    qint64 m_sinceTag = 0;
    bool m_failed = false;
    bool m_complete = false;
};

zip_t* openZip(const QByteArray& bytes) {
    zip_source_t* source = zip_source_buffer_create(bytes.constData(), bytes.size(), 0, nullptr);
    zip_t* archive = source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr;
    if (!archive)
        zip_source_free(source);
    return archive;
}

} // namespace

Archive::Archive(const InputBytes& input) : m_fileName(input.name()), m_zip(nullptr, zip_discard) {
    input.device().seek(0);
    m_bytes = input.device().readAll();
    m_zip.reset(openZip(m_bytes));
    if (!m_zip)
        refuseAsDamaged(QStringLiteral("zip"));
    std::uint64_t left = maxUnpackedBytes;
    for (zip_int64_t i = 0; i < zip_get_num_entries(m_zip.get(), 0); ++i) {
        zip_stat_t entry{};
        if (zip_stat_index(m_zip.get(), i, 0, &entry) != 0)
            refuseAsDamaged(QStringLiteral("zip"));
        if (entry.size > left)
            refuseFile(m_fileName, codes::unpacksTooLarge());
        left -= entry.size;
    }
}

Archive::~Archive() = default;

bool Archive::has(const QString& part) const {
    return zip_name_locate(m_zip.get(), part.toUtf8().constData(), ZIP_FL_NOCASE) >= 0;
}

std::unique_ptr<QIODevice> Archive::open(const QString& part) {
    zip_stat_t entry{};
    if (zip_stat(m_zip.get(), part.toUtf8().constData(), ZIP_FL_NOCASE, &entry) != 0)
        refuseAsDamaged(part);
    // A part is counted and then parsed. More than that means that many sheets name the same one.
    const auto size = static_cast<qint64>(entry.size);
    m_bytesOpened += size;
    if (m_bytesOpened > 2 * maxUnpackedBytes)
        refuseFile(m_fileName, codes::unpacksTooLarge());
    zip_file_t* file = zip_fopen_index(m_zip.get(), entry.index, 0);
    if (!file)
        refuseAsDamaged(part);
    return std::make_unique<ArchivePart>(file, size);
}

std::int64_t Archive::count(const QString& part, std::string_view text) {
    constexpr qint64 chunkBytes = qint64{256} * 1024;
    const std::unique_ptr<QIODevice> device = open(part);
    std::int64_t found = 0;
    // One that straddles two chunks is missed, which only leaves the limit to the parser.
    for (QByteArray chunk = device->read(chunkBytes); !chunk.isEmpty(); chunk = device->read(chunkBytes))
        found += chunk.count(QByteArrayView(text));
    if (!device->atEnd())
        refuseAsDamaged(part);
    return found;
}

void Archive::refuseAsDamaged(const QString& detail) const {
    refuseFile(m_fileName, codes::workbookDamaged(printable(detail)));
}

XmlPart::XmlPart(Archive& archive, const QString& part)
    : m_archive(archive), m_part(part), m_device(archive.open(part)), m_reader(m_device.get()) {}

bool XmlPart::nextPieceInside(int depth) {
    while (m_depth >= depth) {
        switch (m_reader.readNext()) {
        case QXmlStreamReader::StartElement:
            ++m_depth;
            if (m_depth > maxXmlDepth)
                refuseAsDamaged();
            m_attributes = m_reader.attributes();
            return true;
        case QXmlStreamReader::Characters: return true;
        case QXmlStreamReader::EndElement: --m_depth; break;
        case QXmlStreamReader::EndDocument:
            // The checksum comes after the last byte, and an altered digit would be well-formed XML.
            m_device->skip(maxUnpackedBytes);
            if (!m_device->atEnd())
                refuseAsDamaged();
            m_depth = -1;
            break;
        case QXmlStreamReader::DTD:
        case QXmlStreamReader::Invalid: refuseAsDamaged();
        default: break;
        }
    }
    return false;
}

bool XmlPart::nextInside(int depth) {
    while (nextPieceInside(depth)) {
        if (m_reader.isStartElement())
            return true;
    }
    return false;
}

QStringView XmlPart::attribute(QStringView name) const {
    QStringView value;
    for (const QXmlStreamAttribute& each : m_attributes) {
        if (each.name() == name)
            value = each.value();
    }
    return value;
}

bool XmlPart::flag(QStringView name) const {
    const QStringView value = attribute(name);
    return value == u"1" || value == u"true";
}

QString XmlPart::text() {
    const int start = m_depth;
    QString all;
    while (nextPieceInside(start)) {
        all += piece();
        checkLength(all);
    }
    return all;
}

void XmlPart::skip() {
    const int start = m_depth;
    while (nextInside(start)) {
    }
}

void XmlPart::checkLength(const QString& text) const {
    if (static_cast<std::size_t>(text.size()) > maxLineBytes)
        refuseFile(m_archive.fileName(), codes::cellTooLong());
}

} // namespace landfall
