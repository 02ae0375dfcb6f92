#pragma once

#include "engine/core/Reason.h"

// Codes about the API's credentials and schedules. ApiSentences.cpp words them, and shows their arguments.

namespace landfall::codes {

constexpr ReasonCode<2> symbolTaken{"symbol_taken"};
constexpr ReasonCode<2> requestFailed{"request_failed"};
constexpr ReasonCode<2> periodWaits{"period_waits"};
constexpr ReasonCode<1> schedulesHeldUp{"schedules_held_up"};
constexpr ReasonCode<0> periodOver{"period_over"};
constexpr ReasonCode<2> periodsSkipped{"periods_skipped"};
constexpr ReasonCode<1> scheduleCancelled{"schedule_cancelled"};
constexpr ReasonCode<2> cannotListen{"cannot_listen"};
constexpr ReasonCode<0> scheduleChanged{"schedule_changed"};
constexpr ReasonCode<1> scheduleActive{"schedule_active"};
constexpr ReasonCode<1> credentialNeedsName{"credential_needs_name"};
constexpr ReasonCode<0> credentialAlreadyExpired{"credential_already_expired"};
constexpr ReasonCode<1> credentialCreated{"credential_created"};
constexpr ReasonCode<1> graceOutOfRange{"grace_out_of_range"};
constexpr ReasonCode<1> credentialEnded{"credential_ended"};
constexpr ReasonCode<2> credentialReplaced{"credential_replaced"};
constexpr ReasonCode<1> credentialRevoked{"credential_revoked"};
constexpr ReasonCode<1> credentialScoped{"credential_scoped"};
constexpr ReasonCode<1> noSuchWallet{"no_such_wallet"};
constexpr ReasonCode<0> noSuchCredential{"no_such_credential"};
constexpr ReasonCode<0> recipientsRegrouped{"recipients_regrouped"};
constexpr ReasonCode<1> scheduleInWrongStatus{"schedule_in_wrong_status"};
constexpr ReasonCode<0> periodBeingPaid{"period_being_paid"};
constexpr ReasonCode<0> firstDueIsFixed{"first_due_is_fixed"};
constexpr ReasonCode<0> firstDueIsPast{"first_due_is_past"};
constexpr ReasonCode<0> nextDueNeedsActivation{"next_due_needs_activation"};
constexpr ReasonCode<1> nextDueTooEarly{"next_due_too_early"};
constexpr ReasonCode<1> periodNotDue{"period_not_due"};
constexpr ReasonCode<0> periodMissed{"period_missed"};
constexpr ReasonCode<0> timeNotWitnessed{"time_not_witnessed"};
constexpr ReasonCode<2> calendarDisagrees{"calendar_disagrees"};
constexpr ReasonCode<0> scheduleChangedMeanwhile{"schedule_changed_meanwhile"};
constexpr ReasonCode<3> addressChanged{"address_changed"};
constexpr ReasonCode<1> payeeArchived{"payee_archived"};
constexpr ReasonCode<0> walletQuarantined{"wallet_quarantined"};
constexpr ReasonCode<1> walletKeyMissing{"wallet_key_missing"};
constexpr ReasonCode<1> runNameNeeded{"run_name_needed"};
constexpr ReasonCode<0> triedAgainMeanwhile{"tried_again_meanwhile"};
constexpr ReasonCode<1> debtPaidOtherwise{"debt_paid_otherwise"};
constexpr ReasonCode<2> debtMayBePaid{"debt_may_be_paid"};
constexpr ReasonCode<2> webhookFileUnreadable{"webhook_file_unreadable"};
constexpr ReasonCode<1> webhookFileDamaged{"webhook_file_damaged"};
constexpr ReasonCode<2> webhookFileUnwritable{"webhook_file_unwritable"};
constexpr ReasonCode<0> webhookNeedsUrl{"webhook_needs_url"};
constexpr ReasonCode<2> floorMalformed{"floor_malformed"};
constexpr ReasonCode<0> noSuchWebhook{"no_such_webhook"};
constexpr ReasonCode<1> noSuchNotice{"no_such_notice"};
constexpr ReasonCode<2> webhookAdded{"webhook_added"};
constexpr ReasonCode<1> webhookRemoved{"webhook_removed"};
constexpr ReasonCode<1> webhookResent{"webhook_resent"};
constexpr ReasonCode<1> webhooksHeldUp{"webhooks_held_up"};
constexpr ReasonCode<2> webhookFailing{"webhook_failing"};
constexpr ReasonCode<1> receiverSilent{"receiver_silent"};
constexpr ReasonCode<1> receiverUnreachable{"receiver_unreachable"};
constexpr ReasonCode<1> receiverAnswered{"receiver_answered"};
constexpr ReasonCode<3> runCounts{"run_counts"};
constexpr ReasonCode<1> paymentsMadeTwice{"payments_made_twice"};
constexpr ReasonCode<2> balanceIsLow{"balance_is_low"};
constexpr ReasonCode<1> admissionFailing{"admission_failing"};
constexpr ReasonCode<0> withdrawnByClient{"withdrawn_by_client"};
constexpr ReasonCode<0> withdrawnByOperator{"withdrawn_by_operator"};
constexpr ReasonCode<0> tooLateToWithdraw{"too_late_to_withdraw"};
constexpr ReasonCode<1> orderMemoTooLong{"order_memo_too_long"};
constexpr ReasonCode<0> orderDeadlinePassed{"order_deadline_passed"};
constexpr ReasonCode<1> listenNeedsAddress{"listen_needs_address"};
constexpr ReasonCode<1> backupFolderMissing{"backup_folder_missing"};
constexpr ReasonCode<1> backupsFailing{"backups_failing"};

} // namespace landfall::codes
