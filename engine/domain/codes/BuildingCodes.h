#pragma once

#include "engine/core/Reason.h"

// Codes about building a transaction, and why a payment failed. BuildingSentences.cpp words them, and shows their
// arguments.

namespace landfall::codes {

constexpr ReasonCode<0> payerLacksToken{"payer_lacks_token"};
constexpr ReasonCode<0> payerLacksSol{"payer_lacks_sol"};
constexpr ReasonCode<0> tokenPaused{"token_paused"};
constexpr ReasonCode<0> recipientFrozen{"recipient_frozen"};
constexpr ReasonCode<0> memoRequired{"memo_required"};
constexpr ReasonCode<0> tokenAccountMissing{"token_account_missing"};
constexpr ReasonCode<0> chainRefused{"chain_refused"};
constexpr ReasonCode<0> outOfBudget{"out_of_budget"};
constexpr ReasonCode<0> recipientBelowRent{"recipient_below_rent"};
constexpr ReasonCode<1> deadlinePassed{"deadline_passed"};
constexpr ReasonCode<0> recipientDenied{"recipient_denied"};
constexpr ReasonCode<0> keepsExpiring{"keeps_expiring"};
constexpr ReasonCode<1> cannotBeBuilt{"cannot_be_built"};
constexpr ReasonCode<1> malformedCall{"malformed_call"};
constexpr ReasonCode<1> versionRefused{"version_refused"};
constexpr ReasonCode<0> sourceUnusable{"source_unusable"};
constexpr ReasonCode<1> maxFeeTooLow{"max_fee_too_low"};
constexpr ReasonCode<0> fellBackToLegacy{"fell_back_to_legacy"};
constexpr ReasonCode<1> malformedBytes{"malformed_bytes"};
constexpr ReasonCode<1> refusedAsMalformed{"refused_as_malformed"};
constexpr ReasonCode<0> failedOnPersonsWord{"failed_on_persons_word"};
constexpr ReasonCode<1> pausedForPayer{"paused_for_payer"};
constexpr ReasonCode<1> chainRefusedWith{"chain_refused_with"};
constexpr ReasonCode<2> withLogs{"with_logs"};
constexpr ReasonCode<0> accountChangedOwner{"account_changed_owner"};
constexpr ReasonCode<0> recipientConfidential{"recipient_confidential"};
constexpr ReasonCode<1> noLongerAWallet{"no_longer_a_wallet"};
constexpr ReasonCode<0> mintMadeAgain{"mint_made_again"};
constexpr ReasonCode<0> tokenGainedHook{"token_gained_hook"};
constexpr ReasonCode<0> transferFeeChanging{"transfer_fee_changing"};
constexpr ReasonCode<0> transferFeeRose{"transfer_fee_rose"};
constexpr ReasonCode<1> pausedForTransferFee{"paused_for_transfer_fee"};
constexpr ReasonCode<2> pausedToken{"paused_token"};
constexpr ReasonCode<0> callDrainsPayer{"call_drains_payer"};
constexpr ReasonCode<0> epochRewardsActive{"epoch_rewards_active"};
constexpr ReasonCode<0> clusterJustStarted{"cluster_just_started"};
constexpr ReasonCode<1> waitingFor{"waiting_for"};
constexpr ReasonCode<2> overMaxFee{"over_max_fee"};
constexpr ReasonCode<1> predecessorNotDone{"predecessor_not_done"};
constexpr ReasonCode<1> afterUnknown{"after_unknown"};
constexpr ReasonCode<4> transferFeeChanged{"transfer_fee_changed"};
constexpr ReasonCode<2> transferFeeAgreed{"transfer_fee_agreed"};
constexpr ReasonCode<1> feeTakesAll{"fee_takes_all"};
constexpr ReasonCode<0> emptiesWallet{"empties_wallet"};
constexpr ReasonCode<1> amountThatEmpties{"amount_that_empties"};
constexpr ReasonCode<0> mayNotSpend{"may_not_spend"};

} // namespace landfall::codes
