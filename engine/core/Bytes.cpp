#include "engine/core/Bytes.h"

#include <QByteArray>

namespace landfall {

void append(Bytes& out, ByteView bytes) {
    out.insert(out.end(), bytes.begin(), bytes.end());
}

ByteView ByteReader::take(std::size_t size) {
    if (size > m_rest.size()) {
        m_ok = false;
        return m_rest = {};
    }
    const ByteView taken = m_rest.first(size);
    m_rest = m_rest.subspan(size);
    return taken;
}

std::string toBase64(ByteView bytes) {
    return QByteArrayView(asChars(bytes)).toByteArray().toBase64().toStdString();
}

std::optional<Bytes> fromBase64(std::string_view text) {
    const auto result =
        QByteArray::fromBase64Encoding(QByteArrayView(text).toByteArray(), QByteArray::AbortOnBase64DecodingErrors);
    if (!result)
        return std::nullopt;
    return Bytes(result.decoded.begin(), result.decoded.end());
}

} // namespace landfall
