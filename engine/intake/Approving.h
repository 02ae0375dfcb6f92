#pragma once

#include "engine/ledger/Ledger.h"

// Changing the controls, and deciding requests. Each is one commit, or throws a Refusal that gives the cause.

namespace landfall {

/// Applies the change at once, unless there are approvers and it loosens the policy or changes them. Then it gives the
/// request that they must approve first.
std::optional<ApprovalId> changeControls(Ledger& ledger, const std::function<void(Controls&)>& change, const Act& act);

/// Adds a policy that asks approval for everything of this API token, and holds what it has pending.
void holdWhatTokenAskedFor(Ledger& ledger, const QString& token, const Act& act);

// These two need the caller's transaction. One of their own would take a whole group commit down with a refusal.

/// Counts one approver's signature. The last that is needed lets the payments go, or changes the controls.
ApprovalStanding approve(Ledger& ledger, const Approval& approval);

/// Ends a pending request as rejected or withdrawn, which cancels its payments. It needs no signature: it stops money.
ApprovalStanding turnDown(Ledger& ledger, ApprovalId id, ApprovalState state, const Act& act);

} // namespace landfall
