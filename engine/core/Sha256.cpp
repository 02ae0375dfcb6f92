#include "engine/core/Sha256.h"

#include <sodium.h>

namespace landfall {

Bytes sha256(std::string_view text) {
    Bytes hash(crypto_hash_sha256_BYTES);
    crypto_hash_sha256(hash.data(), asBytes(text).data(), text.size());
    return hash;
}

QString sha256InHex(std::string_view text) {
    return QString::fromLatin1(QByteArrayView(sha256(text)).toByteArray().toHex());
}

} // namespace landfall
