#pragma once

#include "engine/rails/chain/ChainRail.h"
#include "engine/rails/chain/ChainWitness.h"
#include "engine/rails/provider/ProviderRail.h"

// Both rails as one. An account that a provider holds pays through it, and every other signs for itself. One account
// may have used both, so whatever either has under way or in doubt holds back the other.

namespace landfall {

class Rails final : public Rail {
public:
    Rails(ChainRail& chain, ProviderRail& provider) : m_chain(chain), m_provider(provider) {}

    void recover(const Address& account) override;
    [[nodiscard]] std::int64_t unsettled(const Address& account) const override;
    [[nodiscard]] bool canSettle(const Address& account) const override { return m_provider.canSettle(account); }
    [[nodiscard]] bool canPay(const Run& run) const override;
    [[nodiscard]] bool hasCapacity(const Address& account) const override;
    Task<> lookForEarlierPayments(Run run) override;
    Task<bool> send(Turn turn) override;
    Task<> lookAgain() override;
    void rethrow() const override;
    void finish() override { m_chain.finish(); }

private:
    ChainRail& m_chain;
    ProviderRail& m_provider;
};

class Witnesses final : public Witness {
public:
    Witnesses(Connection& connection, Ledger& ledger, ProviderClient& client)
        : m_chain(connection, ledger), m_provider(connection, ledger, client) {}

    Task<std::vector<Finding>> investigate(std::vector<TransactionRecord> records) override;
    [[nodiscard]] bool record(const TransactionRecord& record, const Settlement& settlement, const Act& act) override;

private:
    ChainWitness m_chain;
    ProviderWitness m_provider;
};

} // namespace landfall
