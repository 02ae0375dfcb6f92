#pragma once

#include "engine/core/Bytes.h"

#include <QString>

#include <tl/expected.hpp>

#include <system_error>

// Files without Qt's buffers, which are never wiped and so must not hold a secret.

namespace landfall {

/// Owns a file descriptor, or holds -1.
class Descriptor {
public:
    explicit Descriptor(int number) : m_number(number) {}
    Descriptor(Descriptor&& other) noexcept;
    Descriptor& operator=(Descriptor&&) = delete;
    ~Descriptor();

    [[nodiscard]] int get() const { return m_number; }

private:
    int m_number;
};

template <class Value>
using SystemResult = tl::expected<Value, std::error_code>;

[[nodiscard]] SystemResult<Descriptor> openForReading(const QString& path);
/// How many bytes it read: none at the end of the file.
[[nodiscard]] SystemResult<std::size_t> readSome(int descriptor, std::span<std::uint8_t> into);
[[nodiscard]] bool othersCanRead(const Descriptor& file);

/// Through a symbolic link, it is the folder of the target.
[[nodiscard]] SystemResult<Descriptor> openFolderOf(const QString& path);
/// Waits for the lock, which lasts until the descriptor is closed.
[[nodiscard]] std::error_code lockExclusively(const Descriptor& folder);

enum class IfExists { Refuse, Replace };

/// All or nothing, for its owner only, and on disk when it returns. `folder` is what `openFolderOf` gave.
[[nodiscard]] std::error_code writeDurably(const Descriptor& folder, const QString& path, ByteView bytes,
                                           IfExists ifExists);

} // namespace landfall
