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

} // namespace landfall::codes
