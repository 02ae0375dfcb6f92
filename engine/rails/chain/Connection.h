#pragma once

#include "engine/domain/Progress.h"
#include "engine/domain/Settings.h"
#include "engine/rpc/AccountReader.h"
#include "engine/rpc/BlockReader.h"

namespace landfall {

struct HistoryStart {
    QString endpoint;
    Slot firstBlock;
    Instant readAt;
};

/// The cluster as the engine reaches it, with what has been learnt about it.
class Connection {
public:
    Connection(Clock& clock, Transport& transport, Random& random, Settings settings, Warn warn);
    Q_DISABLE_COPY_MOVE(Connection)

    // These throw NoAnswer. Callers that ask at the same time share one call.

    /// Legacy or V1.
    Task<MessageVersion> version(Duration patience);
    Task<Lamports> rentMinimum(std::size_t size, Duration patience);
    /// A confirmed blockhash with most of its life ahead.
    Task<Lifetime> freshBlockhash(Duration patience);

    /// Micro-lamports for a compute unit. With no answer it gives the last known price: a fee is never worth a stall.
    Task<std::uint64_t> unitPrice(Address payer, FeeLevel level);
    /// Where an endpoint's history begins. With no answer it gives nothing.
    Task<std::optional<HistoryStart>> historyStart();
    /// Begins the reads that planning and signing will need, so that a distant endpoint answers them side by side.
    void readAheadFor(const Address& payer);
    /// A gateway refused a v1 transaction. False if the user asked for v1.
    bool fallBackToLegacy();
    void warn(const Reason& message) const;

    Clock& clock;
    Random& random;
    Settings settings;
    const Timestamp openedAt = clock.calendarTime();
    RpcClient rpc;
    ChainPosition position{clock, rpc};
    AccountReader accounts{clock, rpc, position};
    BlockReader blocks{rpc, position};
    /// How far the latest long check has come, and its size.
    std::pair<std::int64_t, std::int64_t> checked;

private:
    Task<> readVersion(Duration patience);
    Task<> readRent(std::size_t size, Duration patience);
    Task<> readBlockhash(Duration patience);
    Task<> readPrices(Address payer);
    Task<> readHistoryStart();
    Task<> readAhead(Address payer);

    Warn m_warn;
    std::optional<MessageVersion> m_version;
    std::map<std::size_t, std::pair<Lamports, Instant>> m_rents;
    std::optional<std::pair<Lifetime, Instant>> m_blockhash;
    std::vector<std::uint64_t> m_prices; ///< Sorted.
    std::optional<Instant> m_pricedAt;
    std::optional<HistoryStart> m_historyStart;
    SharedCall m_historyStartCall{clock};
    SharedCall m_versionCall{clock};
    std::map<std::size_t, SharedCall> m_rentCalls;
    SharedCall m_blockhashCall{clock};
    SharedCall m_pricesCall{clock};
    TaskGroup m_readsAhead;
};

} // namespace landfall
