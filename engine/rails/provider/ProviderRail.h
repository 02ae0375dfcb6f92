#pragma once

#include "engine/rails/chain/Recheck.h"
#include "engine/rails/provider/OrderTracker.h"
#include "engine/rails/provider/ProviderWitness.h"

namespace landfall {

/// Pays by orders to a custodian that holds the account's key.
class ProviderRail final : public Rail {
public:
    /// Notifies `changed` whenever there may be room for more.
    ProviderRail(Connection& connection, Ledger& ledger, ProviderClient& client, const Patience& patience,
                 Signal& changed);

    void recover(const Address& account) override;
    [[nodiscard]] std::int64_t unsettled(const Address& account) const override { return m_tracker.sizeOf(account); }
    [[nodiscard]] bool canSettle(const Address& account) const override;
    [[nodiscard]] bool canPay(const Run& run) const override { return !run.delegate && m_client.serves(run.payer); }
    [[nodiscard]] bool hasCapacity(const Address& account) const override { return batchSize(account) > 0; }
    Task<> lookForEarlierPayments(Run run) override;
    Task<bool> send(Turn turn) override;
    Task<> lookAgain() override;
    void rethrow() const override { m_tracker.rethrow(); }
    void finish() override {}

    /// Throws while an order that a person has called unpaid may yet pay. It holds for whichever rail sends next.
    Task<> requireLastLooks(Address account);

private:
    /// The transfers that the provider lists, by their client ids.
    using Listing = std::map<QString, ProviderTransfer>;

    [[nodiscard]] int batchSize(const Address& account) const;
    [[nodiscard]] QString prefixOf(const Run& run, const Intent& intent) const;
    [[nodiscard]] NewTransaction orderFor(const Run& run, const Intent& intent, const QString& clientId) const;
    [[nodiscard]] QString nextClientId(const Run& run, const Intent& intent) const;
    Task<bool> list(QString prefix, bool stopsAtKnownPage, Listing& listing);
    [[nodiscard]] bool hasLostOrder(const Run& run, const Intent& intent) const;
    void adoptLostOrders(const Address& account);

    Connection& m_connection;
    Ledger& m_ledger;
    ProviderClient& m_client;
    Rechecker m_rechecker;
    ProviderWitness m_witness;
    OrderTracker m_tracker;
    /// Orders that the provider has and the ledger lacks. Their debts may become pending at any time.
    Listing m_lost;
};

} // namespace landfall
