#pragma once

#include "engine/domain/Recovered.h"
#include "engine/ledger/TransactionStore.h"

namespace landfall {

/// Payments that were read back from the chain, until their debts are found. Writes belong inside a transaction.
class RecoveredStore {
public:
    RecoveredStore(Database& database, EventLog& events, TransactionStore& transactions)
        : m_db(database), m_events(events), m_transactions(transactions) {}

    /// For an intent that a recorded stray carries.
    void add(IntentId intent, const DebtName& name);
    /// Gives the payment's transaction to the debt, and removes the intent that stood in for it. A debt that was paid
    /// already is then a duplicate.
    void credit(const RecoveredPayment& payment, IntentId debt, const Act& act);
    void dismiss(const RecoveredPayment& payment, const Act& act);
    /// A person has said that the run's rows are other debts than those which other runs' recovered payments paid.
    void setApart(RunId run);
    void setWaiting(RunId run, std::int64_t recoveredPayments);

    /// Oldest first.
    [[nodiscard]] std::vector<RecoveredPayment> all() const;
    [[nodiscard]] std::optional<RecoveredPayment> find(IntentId intent) const;
    [[nodiscard]] std::optional<RecoveredPayment> withTag(const Tag& debt) const;
    /// Those of this amount whose marker names no debt, and that nobody has dismissed.
    [[nodiscard]] std::vector<RecoveredPayment> undecidedWithoutName(Amount amount) const;
    /// Those that nobody has dismissed.
    [[nodiscard]] std::int64_t countUndecided() const;
    [[nodiscard]] bool hasAny() const;
    /// The last transaction that `setApart` covers for this run.
    [[nodiscard]] TransactionId apartUpTo(RunId run) const;

private:
    Database& m_db;
    EventLog& m_events;
    TransactionStore& m_transactions;
};

} // namespace landfall
