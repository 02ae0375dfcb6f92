#pragma once

#include "engine/solana/Secret.h"

#include <QString>

// Files that hold secrets. They bypass Qt's buffers, which are never wiped.

namespace landfall {

/// Owns a file descriptor, or holds -1.
class Descriptor {
public:
    explicit Descriptor(int number) : m_number(number) {}
    Q_DISABLE_COPY_MOVE(Descriptor)
    ~Descriptor();

    [[nodiscard]] int get() const { return m_number; }

private:
    int m_number;
};

/// `what` names the file in the Refusal.
Descriptor openPrivateFile(const QString& path, const QString& what);

enum class ReadUntil { End, LineEnd };

/// Throws Refusal past `limit` bytes. A line comes without its end, and nothing after it is consumed.
Secret readSecret(int descriptor, const QString& what, std::size_t limit, ReadUntil until);

enum class IfExists { Refuse, Replace };

/// All or nothing, with mode 0600, and on disk when it returns. Throws Refusal or Fault.
void writePrivateFile(const QString& path, ByteView bytes, IfExists ifExists);

/// Makes writers of a file take turns, across processes. It locks the folder, since writing replaces the file.
class WriteLock {
public:
    explicit WriteLock(const QString& path);

private:
    Descriptor m_folder;
};

} // namespace landfall
