#include "engine/ledger/PayerStore.h"

namespace landfall {

void PayerStore::add(const Address& account) {
    m_db.execute("INSERT OR IGNORE INTO account (address) VALUES (?)", account);
}

void PayerStore::noteHistoryRead(const Address& account, Slot slot) {
    if (historyReadUpTo(account) < slot)
        m_db.execute("INSERT OR REPLACE INTO account (address, history_slot) VALUES (?, ?)", account, slot);
}

std::vector<Address> PayerStore::all() const {
    return m_db.query("SELECT address FROM account UNION SELECT payer FROM run").column<Address>();
}

std::optional<Slot> PayerStore::historyReadUpTo(const Address& account) const {
    return m_db.query("SELECT history_slot FROM account WHERE address = ?", account).value<std::optional<Slot>>();
}

} // namespace landfall
