#pragma once

#include "engine/core/Reason.h"
#include "engine/platform/Descriptor.h"
#include "engine/solana/Secret.h"

#include <QString>

// Files that hold secrets. They bypass Qt's buffers, which are never wiped.

namespace landfall {

/// `what` names the file in the Refusal.
Descriptor openPrivateFile(const QString& path, const Reason& what);

enum class ReadUntil { End, LineEnd };

/// Throws Refusal past `limit` bytes. A line comes without its end, and nothing after it is consumed.
Secret readSecret(int descriptor, const Reason& what, std::size_t limit, ReadUntil until);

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
