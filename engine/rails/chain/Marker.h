#pragma once

#include "engine/domain/Records.h"
#include "engine/solana/Message.h"

namespace landfall {

/// The memo that ends every transaction, and says which debts it pays. It also makes equal payments different
/// transactions. These forms are on the chain, and so are read for ever:
///
///     LF2:ledger:run:fingerprint:sequence     rows of a file
///     LC2:ledger:tag:fingerprint:sequence     a call
///     LT2:ledger:tags:sequence                requests and schedules, with a tag for each transfer
///     LF1:ledger:fingerprint:sequence         version 0.1's, and LC1 for its calls. They name no debt
struct Marker {
    /// Of a file's or a call's marker. It leaves room for 19 transfers in a legacy transaction.
    static constexpr std::size_t maxSize = 48;
    /// Of a marker with tags for this many transfers.
    static std::size_t maxSizeWithTags(std::size_t count);

    QString ledger;
    QString fingerprint;
    std::int64_t sequence = 0;
    bool isCall = false;
    std::optional<Tag> run;
    std::vector<Tag> debts; ///< In the order of the transfers, or the one of a call.

    /// For a transaction that carries these intents.
    static Marker of(const LedgerIdentity& ledger, const Run& run, std::span<const Intent> intents,
                     std::int64_t sequence);
    static std::optional<Marker> of(const Message& message);
    /// From the end of a text, which may hold other memos before it.
    static std::optional<Marker> endOf(const QString& memos);
    [[nodiscard]] std::string text() const;

    /// The form of ledger ids and fingerprints.
    static QString word(std::uint64_t bits);
};

} // namespace landfall
