#pragma once

#include "engine/ledger/Ledger.h"
#include "engine/rails/chain/Flight.h"

namespace landfall {

/// Sends the stored bytes, as often as it helps. No reply settles anything; each one is recorded.
class Broadcaster {
public:
    Broadcaster(Connection& connection, Ledger& ledger, Signal& changed)
        : m_connection(connection), m_ledger(ledger), m_changed(changed) {}

    void send(const std::shared_ptr<Flight>& flight);
    /// For a flight that a poll, begun at that time, did not find.
    void resendIfDue(const std::shared_ptr<Flight>& flight, Instant polledAt);

    /// Attempts wait in memory for the next commit. Call this inside it.
    void writeAttempts();
    /// Also records the sends whose replies will now never be read.
    void finish();
    void rethrow() const { m_sends.rethrow(); }

    [[nodiscard]] bool isSending() const { return m_underWay > 0; }
    /// How many more transactions may be on their way. It starts small and grows with each send that is not
    /// throttled, so that a tight limit, or a gateway that refuses our transactions, shows before many are signed.
    [[nodiscard]] std::size_t window() const;

private:
    Task<> transmit(std::shared_ptr<Flight> flight);
    /// Gives the wait before a send that needs no poll first.
    std::optional<Duration> react(Flight& flight, const std::optional<RpcFailure>& failure, bool hasLeft);
    [[nodiscard]] bool isWorthSending(const Flight& flight) const;
    [[nodiscard]] Duration timeLeft(const Flight& flight) const;

    Connection& m_connection;
    Ledger& m_ledger;
    Signal& m_changed;
    std::vector<Attempt> m_attempts;
    std::map<TransactionId, Attempt> m_unanswered;
    std::size_t m_underWay = 0;
    std::int64_t m_gotThrough = 0; ///< Less one for each that was throttled.
    bool m_wasThrottled = false;
    TaskGroup m_sends;
};

} // namespace landfall
