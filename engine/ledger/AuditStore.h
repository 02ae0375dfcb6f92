#pragma once

#include "engine/ledger/ApprovalStore.h"

namespace landfall {

/// The audit: which debts were paid more than once, and what is not known?
class AuditStore {
public:
    AuditStore(Database& database, EventLog& events, const ApprovalStore& approvals)
        : m_db(database), m_events(events), m_approvals(approvals) {}

    /// Counts without recording, for a ledger that is open read-only.
    [[nodiscard]] Audit compute(AuditTrigger trigger) const;
    /// Counts and records the result, zero too. After a reading of the chain, say how much that could not verify.
    Audit run(AuditTrigger trigger, std::optional<std::int64_t> unverified = {});

    [[nodiscard]] std::vector<Duplicate> duplicates() const;
    [[nodiscard]] std::vector<Repeat> repeats() const;
    /// The transactions whose outcome is unknown or rests on a person's word, in one run or in all.
    [[nodiscard]] std::int64_t countUnverified(std::optional<RunId> run = {}) const;
    /// Oldest first.
    [[nodiscard]] std::vector<Audit> all() const;
    [[nodiscard]] std::optional<Audit> last() const;

private:
    Database& m_db;
    EventLog& m_events;
    const ApprovalStore& m_approvals;
};

} // namespace landfall
