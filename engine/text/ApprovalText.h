#pragma once

#include "engine/domain/Approval.h"
#include "engine/text/Summary.h"

namespace landfall {

/// All that an approver must see beside the rows: who asks, on which cluster, the totals, and what has changed.
Summary summaryOf(const ApprovalRequest& request);
/// The name, recipient, amount, reference and memo. A call has its programs in the recipient's place.
QStringList cellsOf(const RequestedPayment& requested);
/// "300 payments, 12.5 SOL", or "a change of the controls".
QString headlineOf(const ApprovalRequest& request);
/// "Waiting, with 1 of 2 approvals", "Approved by Ana"…
QString standingOf(const ApprovalStanding& standing, int approvalsNeeded);
/// The policies, the approvers and the size of the list of payees.
Summary summaryOf(const Controls& controls);

} // namespace landfall
