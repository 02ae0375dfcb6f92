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

} // namespace landfall::codes
