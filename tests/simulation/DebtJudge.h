#pragma once

#include "tests/simulation/Purpose.h"

namespace landfall::simulation {

using Complaint = std::optional<std::pair<Offence, QString>>;

/// Holds what Landfall signs, and what it calls paid, against what is owed.
class DebtJudge {
public:
    DebtJudge(World& world, Workload& workload);

    /// A transaction leaves the machine. It is judged now, whether or not it will land.
    void checkSending(const TransactionRecord& record, std::span<const Entry> carried);
    /// The ledger, or an answer of the API, says that this transaction paid so many parts of the debt.
    void checkClaim(const Debt& debt, const Signature& signature, std::int64_t parts = 1);
    void checkBalances();
    void checkEntries(const Ledger& ledger);

    /// What is still owed or unrecorded.
    [[nodiscard]] Complaint unfinished(const Ledger& ledger) const;
    /// Once everything is settled and recorded, the audit must count exactly the payments that were too many.
    void checkAudit(const Ledger& ledger);

private:
    void checkAskedFor(const Entry& entry);
    void checkOwner(const Payee& payee, Timestamp signedAt);

    World& m_world;
    Story& m_story;
    Workload& m_workload;
    Debts& m_debts;
};

} // namespace landfall::simulation
