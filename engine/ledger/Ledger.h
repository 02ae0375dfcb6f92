#pragma once

#include "engine/ledger/AuditStore.h"
#include "engine/ledger/DenyList.h"
#include "engine/ledger/IntentStore.h"
#include "engine/ledger/RunStore.h"
#include "engine/ledger/TransactionStore.h"

namespace landfall {

struct LedgerIdentity {
    QString id; ///< Goes into every transaction's marker.
    Blockhash genesis;
};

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
    [[nodiscard]] std::int64_t changeCounter();
    /// Writes a consistent copy to a new file. Safe while another process sends.
    void backUp(const QString& path);

    Database db;
    EventLog events;
    RunStore runs{db, events};
    IntentStore intents{db, events};
    QuarantineStore quarantines{db, events};
    TransactionStore transactions{db, events, quarantines};
    AuditStore audits{db, events};
    DenyList denied{db, events};

private:
    Ledger(const QString& path, const Clock& clock, Access access, bool create);
    void checkFormat(Access access);
    void start(Access access);

    LedgerIdentity m_identity;
};

} // namespace landfall
