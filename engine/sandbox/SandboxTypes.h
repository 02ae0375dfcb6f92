#pragma once

#include "engine/core/Transport.h"
#include "engine/solana/Wire.h"

namespace landfall {

struct SandboxOptions {
    /// Decides the genesis hash, the blockhashes and every fault. Pass a random one for a chain unlike any other.
    std::uint64_t seed = 1;
    /// The chain's own file. Empty: memory only.
    QString path;
    /// For a chain that starts now. A file that already holds a chain keeps its own.
    std::optional<Blockhash> genesis;
    Duration slotTime = 50ms;
    /// There and back.
    Duration latency = 10ms;
    /// A file keeps the values of these three that it was made with.
    std::uint32_t blocksToConfirmed = 2;
    std::uint32_t blocksToFinalized = 32;
    std::uint32_t skipPercent = 5;
    bool v1 = true;
};

/// What a forked node says of the transactions that its fork may hold.
enum class Phantom { None, Success, Failure };

/// One of the nodes behind a URL. As it stands, it is healthy and has every block.
struct NodeFaults {
    std::uint64_t lagBlocks = 0;
    /// Pruned: it holds only this many blocks before its finalized one.
    std::optional<std::uint64_t> keptBlocks;
    /// It lacks these blocks, both ends included.
    std::optional<std::pair<BlockHeight, BlockHeight>> gap;
    bool noHistory = false;
    /// It left the chain after this block, and builds a minority fork in the slots that the chain skips.
    std::optional<BlockHeight> forkedAt;
    Phantom phantom = Phantom::None;
};

enum class Outage {
    None,
    Refused, ///< Nothing listens.
    Reset,   ///< Each connection is cut at once.
    Silent,  ///< Each call times out.
};

/// What goes wrong at one URL. Chances are percentages, drawn for each call.
struct EndpointFaults {
    int lostRequests = 0;
    int lateRequests = 0; ///< May arrive after the caller has given up.
    int doubledRequests = 0;
    int lostReplies = 0;
    int lateReplies = 0;
    Duration lateBy = 15s; ///< At most.

    int lostBroadcasts = 0;  ///< Accepted, and never passed on.
    int lastBlock = 0;       ///< Held until the last block that can execute it. Drawn once for a signature.
    int falseRejections = 0; ///< Passed on, and answered with an error.

    int callsPerSecond = 0; ///< 0: no limit.
    int sendsPerSecond = 0;
    std::optional<Duration> retryAfter;

    Outage outage = Outage::None;
    /// Each call reaches one of these at random. Empty: one healthy node.
    std::vector<NodeFaults> nodes;
};

/// The faults that a person can switch on.
enum class SandboxFault { LostBroadcasts, LostReplies, Throttle, Outage };
constexpr auto namesOf(SandboxFault) {
    return names("lost-broadcasts", "lost-replies", "throttle", "outage");
}

enum class Fate { Soon, Never, LastBlock };

/// The truth about a transaction that is in a block.
struct Execution {
    Slot slot;
    BlockHeight height;
    Lamports fee;
    std::string error; ///< As JSON. Empty for a success.
};

struct SandboxCall {
    QString url;
    std::string method;
    std::string body;
};

/// A hook may read and change the sandbox. It must not throw.
struct SandboxHooks {
    /// Each time a signed transaction is posted to any endpoint, whatever becomes of the request.
    std::function<void(const Transaction&)> onSigned;
    /// After a call was served or throttled. It may change the reply; status 0 loses it.
    std::function<void(const SandboxCall&, HttpReply&)> onCall;
    /// Asked at each broadcast.
    std::function<Fate(const Transaction&)> fate;
    std::function<void(const Transaction&)> beforeExecution;
};

} // namespace landfall
