#pragma once

#include "engine/domain/Records.h"
#include "engine/solana/Message.h"

namespace landfall {

/// The memo that ends every transaction: "LF1:ledger:fingerprint:sequence", or "LC1:…" for a call. It makes equal
/// payments different transactions, and lets a ledger recognise its own and others' work on the chain.
struct Marker {
    /// Leaves room for 19 transfers in a legacy transaction.
    static constexpr std::size_t maxSize = 48;

    QString ledger;
    QString fingerprint;
    TransactionId sequence;
    bool isCall = false;

    [[nodiscard]] std::string text() const;
    /// From the end of a text, which may hold other memos before it.
    static std::optional<Marker> endOf(const QString& memos);
    static std::optional<Marker> of(const Message& message);
    /// The form of ledger ids and fingerprints.
    static QString word(std::uint64_t bits);
};

} // namespace landfall
