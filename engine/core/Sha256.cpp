#include "engine/core/Sha256.h"

#include <QIODevice>
#include <sodium.h>

namespace landfall {

Bytes sha256(std::string_view text) {
    Bytes hash(crypto_hash_sha256_BYTES);
    crypto_hash_sha256(hash.data(), asBytes(text).data(), text.size());
    return hash;
}

std::optional<Bytes> sha256(QIODevice& device) {
    constexpr std::size_t chunkBytes = std::size_t{64} * 1024;
    crypto_hash_sha256_state state;
    crypto_hash_sha256_init(&state);
    std::string chunk(chunkBytes, '\0');
    while (const qint64 size = device.read(chunk.data(), std::ssize(chunk))) {
        if (size < 0)
            return std::nullopt;
        crypto_hash_sha256_update(&state, asBytes(chunk).data(), size);
    }
    Bytes hash(crypto_hash_sha256_BYTES);
    crypto_hash_sha256_final(&state, hash.data());
    return hash;
}

QString sha256InHex(std::string_view text) {
    return QString::fromLatin1(QByteArrayView(sha256(text)).toByteArray().toHex());
}

} // namespace landfall
