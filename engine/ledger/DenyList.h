#pragma once

#include "engine/ledger/EventLog.h"

namespace landfall {

/// Addresses that the operator forbids paying. Checked in every plan, and again before each signing.
class DenyList {
public:
    struct Entry {
        Address address;
        QString reason;
    };

    DenyList(Database& database, EventLog& events) : m_db(database), m_events(events) {}

    void replace(std::span<const Entry> entries, const Act& act);

    [[nodiscard]] bool isEmpty() const;
    [[nodiscard]] std::optional<Entry> find(const Address& address) const;
    [[nodiscard]] std::vector<Entry> all() const;

private:
    Database& m_db;
    EventLog& m_events;
};

} // namespace landfall
