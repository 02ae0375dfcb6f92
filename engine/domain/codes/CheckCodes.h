#pragma once

#include "engine/core/Reason.h"

// Codes about the checks of a plan's rows, assets and funds. CheckSentences.cpp words them, and shows their arguments.

namespace landfall::codes {

constexpr ReasonCode<1> repeatsLine{"repeats_line"};
constexpr ReasonCode<1> deadlineHasPassed{"deadline_has_passed"};
constexpr ReasonCode<2> unusualAmount{"unusual_amount"};
constexpr ReasonCode<2> lookAlikeAddress{"look_alike_address"};
constexpr ReasonCode<0> recipientIsPayer{"recipient_is_payer"};
constexpr ReasonCode<0> nonTransferable{"non_transferable"};
constexpr ReasonCode<0> hasTransferHook{"has_transfer_hook"};
constexpr ReasonCode<0> mintPaused{"mint_paused"};
constexpr ReasonCode<1> unknownExtension{"unknown_extension"};
constexpr ReasonCode<2> unknownSymbol{"unknown_symbol"};
constexpr ReasonCode<2> notAMint{"not_a_mint"};
constexpr ReasonCode<2> tokenUnpayable{"token_unpayable"};
constexpr ReasonCode<1> hasPermanentDelegate{"has_permanent_delegate"};
constexpr ReasonCode<1> payerFrozen{"payer_frozen"};
constexpr ReasonCode<1> payerIsNoWallet{"payer_is_no_wallet"};
constexpr ReasonCode<0> amountIsZero{"amount_is_zero"};
constexpr ReasonCode<3> limitMalformed{"limit_malformed"};
constexpr ReasonCode<1> neededToPay{"needed_to_pay"};
constexpr ReasonCode<1> neededForCosts{"needed_for_costs"};
constexpr ReasonCode<1> neededToKeep{"needed_to_keep"};
constexpr ReasonCode<1> neededForOthers{"needed_for_others"};
constexpr ReasonCode<5> tooLittleMoney{"too_little_money"};
constexpr ReasonCode<2> overTotalLimit{"over_total_limit"};
constexpr ReasonCode<2> overPaymentLimit{"over_payment_limit"};
constexpr ReasonCode<1> recipientIsProgram{"recipient_is_program"};
constexpr ReasonCode<1> recipientHasNoKey{"recipient_has_no_key"};
constexpr ReasonCode<2> recipientIsTokenAccount{"recipient_is_token_account"};
constexpr ReasonCode<1> recipientIsMint{"recipient_is_mint"};
constexpr ReasonCode<2> recipientOfProgram{"recipient_of_program"};
constexpr ReasonCode<2> tokenAccountHandedOver{"token_account_handed_over"};
constexpr ReasonCode<1> confidentialOnly{"confidential_only"};
constexpr ReasonCode<3> tooLittleToOpen{"too_little_to_open"};
constexpr ReasonCode<1> onDenyList{"on_deny_list"};
constexpr ReasonCode<1> amountsRescaled{"amounts_rescaled"};
constexpr ReasonCode<1> tokenAccountFrozen{"token_account_frozen"};
constexpr ReasonCode<1> newAccountsFrozen{"new_accounts_frozen"};

} // namespace landfall::codes
