#pragma once

#include "engine/core/Reason.h"

// Codes about the evidence for an outcome, and verdicts on it. EvidenceSentences.cpp words them, and shows their
// arguments.

namespace landfall::codes {

constexpr ReasonCode<3> feeDiffers{"fee_differs"};
constexpr ReasonCode<1> bytesDiffer{"bytes_differ"};
constexpr ReasonCode<2> reportedFinalized{"reported_finalized"};
constexpr ReasonCode<1> noAnswerFrom{"no_answer_from"};
constexpr ReasonCode<1> notInHistory{"not_in_history"};
constexpr ReasonCode<1> notRemembered{"not_remembered"};
constexpr ReasonCode<2> seenNotFinal{"seen_not_final"};
constexpr ReasonCode<1> listedWithoutResult{"listed_without_result"};
constexpr ReasonCode<2> blockUnreadable{"block_unreadable"};
constexpr ReasonCode<0> blockHeightWrong{"block_height_wrong"};
constexpr ReasonCode<3> provedByBlocks{"proved_by_blocks"};
constexpr ReasonCode<0> tipUnknown{"tip_unknown"};
constexpr ReasonCode<2> mayStillLand{"may_still_land"};
constexpr ReasonCode<2> originUnreadable{"origin_unreadable"};
constexpr ReasonCode<1> verdictCorrected{"verdict_corrected"};
constexpr ReasonCode<2> sightedInSlot{"sighted_in_slot"};
constexpr ReasonCode<0> nameAndNoteNeeded{"name_and_note_needed"};
constexpr ReasonCode<1> changedSinceSeen{"changed_since_seen"};
constexpr ReasonCode<0> riskOfLanded{"risk_of_landed"};
constexpr ReasonCode<0> riskOfNotLanded{"risk_of_not_landed"};
constexpr ReasonCode<2> verdictContradicted{"verdict_contradicted"};
constexpr ReasonCode<2> verdictUnproven{"verdict_unproven"};
constexpr ReasonCode<1> riskAccepted{"risk_accepted"};
constexpr ReasonCode<4> unknownsUnproven{"unknowns_unproven"};
constexpr ReasonCode<1> strayGivenUp{"stray_given_up"};
constexpr ReasonCode<0> chainNotAsked{"chain_not_asked"};
constexpr ReasonCode<1> stillInFlight{"still_in_flight"};
constexpr ReasonCode<2> settledAlready{"settled_already"};
constexpr ReasonCode<1> straysUnrecorded{"strays_unrecorded"};
constexpr ReasonCode<3> quarantinedForUnknown{"quarantined_for_unknown"};
constexpr ReasonCode<1> unknownsFound{"unknowns_found"};
constexpr ReasonCode<1> expiryProven{"expiry_proven"};
constexpr ReasonCode<2> leadOpen{"lead_open"};
constexpr ReasonCode<1> leadVoid{"lead_void"};
constexpr ReasonCode<2> foundInBlock{"found_in_block"};
constexpr ReasonCode<0> slotNotFinal{"slot_not_final"};

} // namespace landfall::codes
