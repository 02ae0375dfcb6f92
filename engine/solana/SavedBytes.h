#pragma once

#include "engine/core/Bytes.h"

namespace landfall {

/// Signed bytes whose row is durable. Only the ledger makes them, and nothing else can be sent.
class SavedBytes {
public:
    [[nodiscard]] ByteView bytes() const { return m_bytes; }

private:
    friend class TransactionStore;
    explicit SavedBytes(Bytes bytes) : m_bytes(std::move(bytes)) {}

    Bytes m_bytes;
};

} // namespace landfall
