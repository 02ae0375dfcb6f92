#pragma once

#include "engine/rails/Rail.h"
#include "engine/rails/chain/Builder.h"
#include "engine/rails/chain/History.h"
#include "engine/rails/chain/Tracker.h"

namespace landfall {

/// Pays by signing transactions and sending them to the cluster. All accounts share its polls and its rate.
class ChainRail final : public Rail {
public:
    /// Notifies `changed` whenever there may be room for more.
    ChainRail(Connection& connection, Ledger& ledger, HistoryReader& history, const Signers& signers,
              const Patience& patience, Signal& changed);

    void recover(const Address& account) override;
    [[nodiscard]] std::int64_t unsettled(const Address& account) const override { return m_tracker.sizeOf(account); }
    [[nodiscard]] bool canSettle(const Address& /*account*/) const override { return true; }
    [[nodiscard]] bool canPay(const Run& run) const override { return m_signers.contains(run.signer()); }
    [[nodiscard]] bool hasCapacity(const Address& account) const override;
    Task<> lookForEarlierPayments(Run run) override;
    Task<bool> send(Turn turn) override;
    Task<> lookAgain() override;
    void rethrow() const override { m_tracker.rethrow(); }
    void finish() override { m_tracker.finish(); }

    /// True while a transaction that a person has called unpaid may yet land. It holds for whichever rail sends next.
    Task<bool> waitsForLastLook(Address account);

private:
    [[nodiscard]] std::size_t batchSize(const Address& account) const;
    [[nodiscard]] std::size_t batchLimit(const Address& account) const;
    void learnBatchLimit(const Address& account, std::size_t batch, Duration signing);
    [[nodiscard]] bool mayGoOn(const Turn& turn) const;
    Task<> rehearse(const Run& run);
    void launch(std::vector<NewTransaction> transactions);

    Connection& m_connection;
    Ledger& m_ledger;
    HistoryReader& m_history;
    const Signers& m_signers;
    Builder m_builder;
    Tracker m_tracker;
    std::int64_t m_failuresSeen = 0;
    std::map<Address, std::size_t> m_batchLimits;
};

} // namespace landfall
