#include "engine/ledger/DenyList.h"

namespace landfall {
namespace {

DenyList::Entry readDenied(Query& row) {
    return {row.read<Address>(), row.read<QString>()};
}

} // namespace

void DenyList::replace(std::span<const Entry> entries, const Act& act) {
    Database::Transaction transaction(m_db);
    m_db.execute("DELETE FROM denied");
    for (const Entry& entry : entries)
        m_db.execute("INSERT OR IGNORE INTO denied VALUES (?, ?)", entry.address, entry.reason);
    m_events.append(EventKind::Configured, {}, act);
    transaction.commit();
}

bool DenyList::isEmpty() const {
    return !m_db.query("SELECT 1 FROM denied").next();
}

std::optional<DenyList::Entry> DenyList::find(const Address& address) const {
    return m_db.query("SELECT address, reason FROM denied WHERE address = ?", address).first(readDenied);
}

std::vector<DenyList::Entry> DenyList::all() const {
    return m_db.query("SELECT address, reason FROM denied").all(readDenied);
}

} // namespace landfall
