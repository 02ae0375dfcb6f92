#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace landfall {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

inline ByteView asBytes(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

inline std::string_view asChars(ByteView bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

void append(Bytes& out, ByteView bytes);

template <std::unsigned_integral Number>
void appendLittleEndian(Bytes& out, Number number) {
    for (std::size_t i = 0; i < sizeof number; ++i)
        out.push_back(static_cast<std::uint8_t>(number >> (8 * i)));
}

/// Reads from the front. Past the end it gives zeros and remembers, so a parser checks `ok()` once.
class ByteReader {
public:
    explicit ByteReader(ByteView bytes) : m_rest(bytes) {}

    ByteView take(std::size_t size);

    template <std::unsigned_integral Number>
    Number read() {
        std::uint64_t number = 0;
        const ByteView bytes = take(sizeof(Number));
        for (std::size_t i = 0; i < bytes.size(); ++i)
            number |= std::uint64_t{bytes[i]} << (8 * i);
        return static_cast<Number>(number);
    }

    void fail() { m_ok = false; }
    [[nodiscard]] bool ok() const { return m_ok; }
    [[nodiscard]] ByteView rest() const { return m_rest; }

private:
    ByteView m_rest;
    bool m_ok = true;
};

std::string toBase64(ByteView bytes);
std::optional<Bytes> fromBase64(std::string_view text);

} // namespace landfall
