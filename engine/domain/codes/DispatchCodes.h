#pragma once

#include "engine/core/Reason.h"

// Codes about sending runs, pauses and quarantines. DispatchSentences.cpp words them, and shows their arguments.

namespace landfall::codes {

constexpr ReasonCode<0> restoredBackup{"restored_backup"};
constexpr ReasonCode<1> notInQuarantine{"not_in_quarantine"};
constexpr ReasonCode<2> unknownsRemain{"unknowns_remain"};
constexpr ReasonCode<0> lastLookInconclusive{"last_look_inconclusive"};
constexpr ReasonCode<1> payerQuarantined{"payer_quarantined"};
constexpr ReasonCode<2> runNeedsKey{"run_needs_key"};
constexpr ReasonCode<0> pausedOnRequest{"paused_on_request"};
constexpr ReasonCode<0> pausedAfterTrial{"paused_after_trial"};
constexpr ReasonCode<1> noAnswerWithin{"no_answer_within"};
constexpr ReasonCode<1> signerTooSlow{"signer_too_slow"};
constexpr ReasonCode<1> signedWrongly{"signed_wrongly"};

} // namespace landfall::codes
