#include "engine/solana/Secret.h"

#include <sodium.h>

#include <algorithm>

namespace landfall {

Secret::Secret(std::size_t size)
    : m_data(sodium_init() < 0 ? nullptr : static_cast<std::uint8_t*>(sodium_malloc(size)), sodium_free), m_size(size) {
    if (!m_data)
        throw std::bad_alloc();
    sodium_memzero(m_data.get(), size);
}

Secret Secret::copyOf(ByteView bytes) {
    Secret secret(bytes.size());
    std::ranges::copy(bytes, secret.bytes().begin());
    return secret;
}

} // namespace landfall
