#pragma once

#include "engine/ledger/EventLog.h"

namespace landfall {

class QuarantineStore {
public:
    QuarantineStore(Database& database, EventLog& events) : m_db(database), m_events(events) {}

    /// Does nothing to an account that is held already.
    void hold(const Address& account, const Reason& reason);
    /// Holds the account for transactions on the chain that carry this ledger's id and that the ledger lacks.
    void holdForStrays(const Address& account, std::span<const Signature> strays);
    /// Refuses while an unknown transaction is left. Strays that were not recorded are given up.
    void clear(const Address& account, const Act& act, const Reason& evidence);

    [[nodiscard]] bool holds(const Address& account) const;
    [[nodiscard]] std::vector<Quarantine> open() const;
    /// Newest first.
    [[nodiscard]] std::vector<Quarantine> cleared() const;
    /// Those not yet recorded or given up.
    [[nodiscard]] std::vector<Signature> strays(const Address& account) const;
    [[nodiscard]] bool isKnownStray(const Signature& signature) const;

private:
    Database& m_db;
    EventLog& m_events;
};

} // namespace landfall
