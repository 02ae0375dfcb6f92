#pragma once

#include "engine/rails/Rail.h"
#include "engine/rails/provider/OrderInquiry.h"

namespace landfall {

/// Asks the provider about orders that are no longer followed, and then the chain.
class ProviderWitness final : public Witness {
public:
    ProviderWitness(Connection& connection, Ledger& ledger, ProviderClient& client)
        : m_connection(connection), m_ledger(ledger), m_client(client) {}

    Task<std::vector<Finding>> investigate(std::vector<TransactionRecord> records) override;
    [[nodiscard]] bool record(const TransactionRecord& record, const Settlement& settlement, const Act& act) override;

    /// Makes paid those that the chain shows to be. Only a person turns unknown into rejected.
    Task<> recordThosePaid(std::vector<TransactionRecord> orders);
    /// For orders that did not pay on a person's word alone: frees their intents, unless the provider cannot be asked
    /// or still has them under way. Gives why one is not freed, if one is not.
    Task<Reason> takeLastLook(std::vector<TransactionRecord> orders);

private:
    Task<std::vector<OrderInquiry>> inquire(std::vector<TransactionRecord> orders);
    Task<> askPatiently(OrderInquiry& inquiry);

    Connection& m_connection;
    Ledger& m_ledger;
    ProviderClient& m_client;
};

} // namespace landfall
