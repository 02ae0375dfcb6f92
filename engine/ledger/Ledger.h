#pragma once

#include "engine/ledger/AuditStore.h"
#include "engine/ledger/DenyList.h"
#include "engine/ledger/IntentStore.h"
#include "engine/ledger/PayerStore.h"
#include "engine/ledger/RecoveredStore.h"
#include "engine/ledger/RunStore.h"
#include "engine/ledger/TransactionStore.h"

namespace landfall {

/// One connection to a ledger file, for one thread. Group writes with a Database::Transaction on `db`.
class Ledger {
public:
    /// Refuses a missing file, one that is no ledger and one from a later version, and leaves it untouched.
    static std::unique_ptr<Ledger> open(const QString& path, const Clock& clock, Access access = Access::Write);
    /// Where no ledger exists. With an empty path it lives in memory.
    static std::unique_ptr<Ledger> create(const QString& path, const Clock& clock, const LedgerIdentity& identity);
    /// False where creating one would lose nothing: no file, or one with nothing in it.
    static bool exists(const QString& path);

    [[nodiscard]] const LedgerIdentity& identity() const { return m_identity; }
    /// Changes whenever another connection has committed.
    [[nodiscard]] std::int64_t changeCounter() const;
    [[nodiscard]] const QString& path() const { return db.path(); }
    /// While the result lives, every query sees the ledger as it was at one moment.
    [[nodiscard]] Database::Snapshot snapshot() const { return Database::Snapshot(db); }
    /// Stops a running query from another thread. The query throws a Fault.
    void interrupt() const { db.interrupt(); }
    /// Writes a consistent copy to a new file. Safe while another process sends.
    void backUp(const QString& path) const;

    Database db;
    EventLog events;
    RunStore runs{db, events};
    IntentStore intents{db, events};
    QuarantineStore quarantines{db, events};
    TransactionStore transactions{db, events, quarantines};
    RecoveredStore recovered{db, events, transactions};
    ControlStore controls{db, events};
    ApprovalStore approvals{db, events, controls};
    AuditStore audits{db, events, approvals};
    DenyList denied{db, events};
    PayerStore payers{db};

private:
    Ledger(const QString& path, const Clock& clock, Access access, bool create);
    void checkFormat(Access access);
    void upgrade(Access access);
    void start(Access access);

    LedgerIdentity m_identity;
};

} // namespace landfall
