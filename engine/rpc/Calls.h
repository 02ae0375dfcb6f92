#pragma once

#include "engine/core/Json.h"
#include "engine/rpc/ListLimits.h"
#include "engine/solana/Message.h"
#include "engine/solana/SavedBytes.h"

#include <QStringList>
#include <functional>

// The JSON-RPC calls that Landfall makes, and their results. A reader throws on a result of the wrong shape.

namespace landfall {

template <class Result>
struct Request {
    std::string body;
    std::function<Result(const Json&)> read;
    CallTraits traits;
};

/// An account may hold 10 MiB. This much of it holds the largest lookup table.
constexpr std::size_t accountDataSlice = 16'384;
constexpr std::size_t historyPageSize = 1000;

struct SignatureStatus {
    Slot slot;
    bool finalized = false;
    QString error;                      ///< As JSON. Empty for a success.
    std::optional<Timestamp> blockTime; ///< Only where the transaction or its block was read.
};

struct StatusReport {
    Slot asOf; ///< How far the node that answered had come.
    std::optional<SignatureStatus> status;
};
using Statuses = std::vector<StatusReport>;

struct Tip {
    Slot slot;
    BlockHeight height;
    std::uint64_t epoch = 0;
};

struct Block {
    Slot slot;
    BlockHeight height;
    Blockhash hash;
    Blockhash previous;
    /// Sorted. The first bytes of each signature are enough to show that one is absent.
    std::vector<std::uint64_t> signaturePrefixes;

    static std::uint64_t prefixOf(const Signature& signature);
    [[nodiscard]] bool lists(const Signature& signature) const;
};

struct Simulation {
    QString error;
    std::uint32_t units = 0;
    std::optional<std::uint32_t> loadedBytes;
    std::optional<Lamports> fee;
    QStringList logs; ///< Only of a failure.
    Slot slot;
};

struct ChainTransaction {
    SignatureStatus status;
    Lamports fee;
    Bytes bytes;
};

struct HistoryEntry {
    Signature signature;
    Slot slot;
    bool failed = false;
    QString memos;
    std::optional<Timestamp> time;
};

using Accounts = std::vector<std::optional<Account>>;

namespace calls {

/// How far the node had come, from a result whose traits name a level.
Slot slotIn(const Json& result);

// A node that has not reached `notBefore` refuses the call.

Request<Blockhash> genesisHash();
Request<Lifetime> latestBlockhash(Slot notBefore);
Request<Tip> finalizedTip();
Request<Lamports> rentMinimum(std::size_t size);
/// Micro-lamports for a compute unit, one for each recent block.
Request<std::vector<std::uint64_t>> recentPrices(const Address& payer);
/// With no more than `accountDataSlice` of each one's data.
Request<Accounts> accounts(std::span<const Address> addresses, Slot notBefore);
Request<Accounts> wholeAccount(const Address& address, Slot notBefore);

Request<Simulation> simulate(const Message& message, Slot notBefore);
/// With `nodeRetries` the node goes on forwarding the bytes by itself until they expire.
Request<bool> send(const SavedBytes& bytes, bool nodeRetries);

Request<Statuses> statuses(std::span<const Signature> signatures, bool searchHistory);
Request<std::optional<ChainTransaction>> transaction(const Signature& signature, bool finalized);
Request<std::vector<HistoryEntry>> history(const Address& address, const std::optional<Signature>& before,
                                           Slot notBefore, int limit = historyPageSize);
Request<Block> finalizedBlock(Slot slot);
/// Reads a whole finalized block, which may be megabytes, for one transaction in it.
Request<std::optional<ChainTransaction>> transactionInBlock(const Signature& signature, Slot slot);
Request<std::vector<Slot>> finalizedSlots(Slot first, Slot last);
Request<Slot> firstAvailableBlock();

} // namespace calls
} // namespace landfall
