#pragma once

#include "engine/core/Reason.h"

// Codes about policies, approvals and allowances. ControlSentences.cpp words them, and shows their arguments.

namespace landfall::codes {

constexpr ReasonCode<0> limitNeedsAsset{"limit_needs_asset"};
constexpr ReasonCode<1> periodOutOfRange{"period_out_of_range"};
constexpr ReasonCode<0> policyHasNoRule{"policy_has_no_rule"};
constexpr ReasonCode<0> approverNeedsName{"approver_needs_name"};
constexpr ReasonCode<1> approverTwice{"approver_twice"};
constexpr ReasonCode<2> tooFewApprovers{"too_few_approvers"};
constexpr ReasonCode<2> overPolicyPayment{"over_policy_payment"};
constexpr ReasonCode<3> overPolicyTotal{"over_policy_total"};
constexpr ReasonCode<1> notListed{"not_listed"};
constexpr ReasonCode<0> controlsUnreadable{"controls_unreadable"};
constexpr ReasonCode<0> notARequest{"not_a_request"};
constexpr ReasonCode<0> notAnApproval{"not_an_approval"};
constexpr ReasonCode<1> signingStopped{"signing_stopped"};
constexpr ReasonCode<0> signingStarted{"signing_started"};
constexpr ReasonCode<2> paymentsHeld{"payments_held"};
constexpr ReasonCode<1> changeHeld{"change_held"};
constexpr ReasonCode<1> requestChanged{"request_changed"};
constexpr ReasonCode<2> requestSigned{"request_signed"};
constexpr ReasonCode<1> requestApproved{"request_approved"};
constexpr ReasonCode<1> requestRejected{"request_rejected"};
constexpr ReasonCode<1> requestWithdrawn{"request_withdrawn"};
constexpr ReasonCode<1> requestNotApproved{"request_not_approved"};
constexpr ReasonCode<1> noSuchRequest{"no_such_request"};
constexpr ReasonCode<2> requestIsOver{"request_is_over"};
constexpr ReasonCode<2> approvalOfAnotherLedger{"approval_of_another_ledger"};
constexpr ReasonCode<1> approvalOfOtherRows{"approval_of_other_rows"};
constexpr ReasonCode<1> approvalForged{"approval_forged"};
constexpr ReasonCode<1> notAnApprover{"not_an_approver"};
constexpr ReasonCode<1> selfApproval{"self_approval"};
constexpr ReasonCode<1> payerCannotApprove{"payer_cannot_approve"};
constexpr ReasonCode<2> approvalUsedTwice{"approval_used_twice"};
constexpr ReasonCode<1> controlsChanged{"controls_changed"};
constexpr ReasonCode<2> awaitsApproval{"awaits_approval"};
constexpr ReasonCode<1> storedRowWillFail{"stored_row_will_fail"};
constexpr ReasonCode<0> nobodyCanApprove{"nobody_can_approve"};
constexpr ReasonCode<0> noSuchPolicy{"no_such_policy"};
constexpr ReasonCode<1> noSuchApprover{"no_such_approver"};
constexpr ReasonCode<2> cannotReadApprovalFile{"cannot_read_approval_file"};
constexpr ReasonCode<2> approvalFileTooLarge{"approval_file_too_large"};
constexpr ReasonCode<0> delegatePaysOnlyTokens{"delegate_pays_only_tokens"};
constexpr ReasonCode<0> delegateGivenOnlySol{"delegate_given_only_sol"};
constexpr ReasonCode<0> ownDelegate{"own_delegate"};
constexpr ReasonCode<5> allowanceTooLow{"allowance_too_low"};
constexpr ReasonCode<1> allowanceLeft{"allowance_left"};
constexpr ReasonCode<1> scopeAccount{"scope_account"};
constexpr ReasonCode<0> scopeAnyAccount{"scope_any_account"};
constexpr ReasonCode<1> scopeAsset{"scope_asset"};
constexpr ReasonCode<0> scopeAnyAsset{"scope_any_asset"};
constexpr ReasonCode<1> scopeToken{"scope_token"};
constexpr ReasonCode<1> ruleMaxPayment{"rule_max_payment"};
constexpr ReasonCode<2> ruleMaxTotal{"rule_max_total"};
constexpr ReasonCode<0> ruleListedOnly{"rule_listed_only"};
constexpr ReasonCode<1> ruleApproveAbove{"rule_approve_above"};
constexpr ReasonCode<0> ruleApproveNewPayees{"rule_approve_new_payees"};
constexpr ReasonCode<0> ruleApproveAll{"rule_approve_all"};
constexpr ReasonCode<2> policyRules{"policy_rules"};
constexpr ReasonCode<1> policyEnds{"policy_ends"};
constexpr ReasonCode<1> policyBegins{"policy_begins"};
constexpr ReasonCode<2> approverLeaves{"approver_leaves"};
constexpr ReasonCode<2> approverJoins{"approver_joins"};
constexpr ReasonCode<2> approvalsNeededChange{"approvals_needed_change"};
constexpr ReasonCode<1> payeeUnlisted{"payee_unlisted"};
constexpr ReasonCode<1> payeeListed{"payee_listed"};

} // namespace landfall::codes
