#pragma once

#include "engine/domain/Records.h"
#include "engine/ledger/Database.h"

#include <map>

namespace landfall {

/// The ledger's payments, less those that runs before a given one have paid. Years of these cost it nothing.
class RecentPayments {
public:
    /// It keeps in memory every older payment that is not paid.
    RecentPayments(const Database& database, RunId firstRun);

    /// In the order of ids.
    [[nodiscard]] std::vector<Intent> to(const Address& recipient) const;

private:
    const Database& m_db;
    RunId m_firstRun;
    IntentId m_firstIntent;
    std::map<Address, std::vector<Intent>> m_olderUnpaid;
};

} // namespace landfall
