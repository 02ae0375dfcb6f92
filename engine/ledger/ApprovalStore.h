#pragma once

#include "engine/domain/Approval.h"
#include "engine/ledger/ControlStore.h"

namespace landfall {

/// Requests for approval, and the signatures that they have got. Writes belong inside a transaction.
class ApprovalStore {
public:
    ApprovalStore(Database& database, EventLog& events, const ControlStore& controls)
        : m_db(database), m_events(events), m_controls(controls) {}

    /// Holds these intents of one run, which are pending or held, under a new request.
    ApprovalId hold(RunId run, std::span<const IntentId> intents, const QString& requester, const Reason& changes);
    ApprovalId propose(const Controls& controls, const QString& requester);
    /// Withdraws each pending request that is no longer what it showed, and makes a new one for what it still holds.
    void renewChanged();
    void add(const Approval& approval, const QString& name);
    /// Ends a pending request. Its payments become pending if it is approved, and are otherwise cancelled.
    void close(ApprovalId id, ApprovalState state, const Act& act);

    [[nodiscard]] std::optional<ApprovalStanding> find(ApprovalId id) const;
    /// Newest first.
    [[nodiscard]] std::vector<ApprovalStanding> list(std::optional<ApprovalState> state, int limit,
                                                     int offset = 0) const;
    [[nodiscard]] std::int64_t count(std::optional<ApprovalState> state) const;
    /// Made afresh from the intents, so that a change to any of them changes its digest.
    [[nodiscard]] ApprovalRequest requestOf(ApprovalId id) const;
    [[nodiscard]] bool isSignedBy(ApprovalId id, const Address& approver) const;
    /// How many of these approvers have signed the request as it is now.
    [[nodiscard]] int goodSignaturesOn(ApprovalId id, const Controls& controls) const;
    /// For the audit: the approved requests whose signatures do not bear that out, and those that are not approved
    /// although something was signed for their payments.
    [[nodiscard]] std::int64_t countBad() const;

private:
    void seal(ApprovalId id, const Subject& subject, const Act& act);

    Database& m_db;
    EventLog& m_events;
    const ControlStore& m_controls;
};

} // namespace landfall
