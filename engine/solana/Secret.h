#pragma once

#include "engine/core/Bytes.h"

#include <memory>

namespace landfall {

/// Bytes in guarded memory: kept out of swap and core dumps, and wiped when freed.
class Secret {
public:
    explicit Secret(std::size_t size);
    static Secret copyOf(ByteView bytes);

    [[nodiscard]] std::span<std::uint8_t> bytes() { return {m_data.get(), m_size}; }
    [[nodiscard]] ByteView bytes() const { return {m_data.get(), m_size}; }

private:
    std::unique_ptr<std::uint8_t, void (*)(void*)> m_data;
    std::size_t m_size;
};

} // namespace landfall
