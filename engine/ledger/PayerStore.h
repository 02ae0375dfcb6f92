#pragma once

#include "engine/ledger/Database.h"

namespace landfall {

/// The accounts that may have paid under this ledger's id, and how far each one's history has been read.
class PayerStore {
public:
    explicit PayerStore(Database& database) : m_db(database) {}

    /// An account should be known before it pays, so that an audit of a backup from that time looks at it.
    void add(const Address& account);
    /// Up to this slot, its history holds nothing that the ledger lacks.
    void noteHistoryRead(const Address& account, Slot slot);

    [[nodiscard]] std::vector<Address> all() const;
    [[nodiscard]] std::optional<Slot> historyReadUpTo(const Address& account) const;

private:
    Database& m_db;
};

} // namespace landfall
