#pragma once

#include "engine/ledger/Ledger.h"
#include "engine/rails/Rail.h"
#include "engine/rails/chain/Connection.h"

namespace landfall {

/// Looks for proof on every endpoint.
class ChainWitness final : public Witness {
public:
    ChainWitness(Connection& connection, Ledger& ledger) : m_connection(connection), m_ledger(ledger) {}

    Task<std::vector<Finding>> investigate(std::vector<TransactionRecord> records) override;
    [[nodiscard]] bool record(const TransactionRecord& record, const Settlement& settlement, const Act& act) override;

private:
    Connection& m_connection;
    Ledger& m_ledger;
};

} // namespace landfall
