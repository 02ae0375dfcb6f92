#pragma once

#include "engine/rails/Patience.h"
#include "engine/rails/chain/BlockDater.h"
#include "engine/rails/chain/Broadcaster.h"

namespace landfall {

/// Follows every live transaction to its outcome: polls, has it resent, and gathers proof when it is late.
class Tracker {
public:
    /// Notifies `changed` whenever there may be something new to sign.
    Tracker(Connection& connection, Ledger& ledger, const Patience& patience, Signal& changed);
    Q_DISABLE_COPY_MOVE(Tracker)

    void launch(TransactionRecord record, SavedBytes bytes);
    /// A run ends with its last transactions, so each of those that gets lost holds it up. This sends them twice.
    void hurryLastOf(RunId run);
    /// Takes over a transaction from an earlier process. It is looked up before it is sent again.
    void recover(TransactionRecord record);
    void finish() { m_broadcaster.finish(); }
    /// Throws what has stopped the tracking, such as a failed write.
    void rethrow() const;

    [[nodiscard]] std::size_t size() const { return m_flights.size(); }
    [[nodiscard]] std::int64_t sizeOf(const Address& payer) const;
    [[nodiscard]] std::size_t sendWindow() const { return m_broadcaster.window(); }
    [[nodiscard]] std::int64_t failedCount() const { return m_failed; }
    /// One of its transactions shows a lack of funds that is not final yet.
    [[nodiscard]] bool isFailing(const Address& payer) const;
    /// Proofs are using up the rate limit. What is signed now would expire too, and need a proof of its own.
    [[nodiscard]] bool isShortOfCalls() const;

private:
    using Flights = std::vector<std::shared_ptr<Flight>>;

    Flight& add(TransactionRecord record, SavedBytes bytes);
    [[nodiscard]] Flights worthPolling(std::size_t mostAwaitingFinality) const;
    Task<> keepPolling();
    [[nodiscard]] Duration pauseAfterPoll(Instant begun, bool hasSettledSome) const;
    Task<> poll(Flights flights, std::size_t turn, Instant begun);
    Task<> dateOrders(const Flights& flights, std::vector<Answer<StatusReport>>& answers);
    void take(Flight& flight, const Answer<StatusReport>& answer);
    [[nodiscard]] bool isLate(const Flight& flight) const;
    [[nodiscard]] bool needsTip() const;
    Task<> keepProving();
    Task<> readAhead(Flights flights);
    Task<> prove(Flights flights);
    void settle(Flight& flight, const Settlement& settlement);
    [[nodiscard]] bool isOverdue(const Flight& flight) const;

    Connection& m_connection;
    Ledger& m_ledger;
    const Patience& m_patience;
    Signal& m_changed;
    Signal m_newFlight;
    Signal m_polled;
    std::map<TransactionId, std::shared_ptr<Flight>> m_flights;
    std::map<Address, std::int64_t> m_sizes;
    std::map<TransactionId, Address> m_unfunded; ///< The payers of those that were seen to fail for want of funds.
    std::map<RunId, std::size_t> m_launched;     ///< Since each run's last ones were hurried.
    std::int64_t m_failed = 0;
    bool m_needsBlocks = false;
    Broadcaster m_broadcaster;
    BlockDater m_dater;
    TaskGroup m_loops;
};

} // namespace landfall
