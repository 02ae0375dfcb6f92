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
constexpr ReasonCode<1> rowLeftOut{"row_left_out"};
constexpr ReasonCode<1> rowsRoundedDown{"rows_rounded_down"};
constexpr ReasonCode<0> roundsToZeroSkipped{"rounds_to_zero_skipped"};
constexpr ReasonCode<1> feeAddedOnTop{"fee_added_on_top"};
constexpr ReasonCode<0> noFeeToAdd{"no_fee_to_add"};
constexpr ReasonCode<0> amountWithFeeTooLarge{"amount_with_fee_too_large"};
constexpr ReasonCode<0> paysWrappedSol{"pays_wrapped_sol"};
constexpr ReasonCode<1> noAssociatedAccount{"no_associated_account"};
constexpr ReasonCode<0> fileIsForTestCluster{"file_is_for_test_cluster"};
constexpr ReasonCode<3> walletsShowScaled{"wallets_show_scaled"};
constexpr ReasonCode<1> walletsShowInterest{"wallets_show_interest"};
constexpr ReasonCode<1> solAfterOneToken{"sol_after_one_token"};
constexpr ReasonCode<0> mayBeBaseUnits{"may_be_base_units"};
constexpr ReasonCode<2> referenceUsedTwice{"reference_used_twice"};
constexpr ReasonCode<3> twinInFile{"twin_in_file"};
constexpr ReasonCode<2> twinOfPaid{"twin_of_paid"};
constexpr ReasonCode<1> addressInOneCase{"address_in_one_case"};
constexpr ReasonCode<1> recipientIsIncinerator{"recipient_is_incinerator"};
constexpr ReasonCode<1> keylessIsPaid{"keyless_is_paid"};
constexpr ReasonCode<1> keylessNotNamed{"keyless_not_named"};

} // namespace landfall::codes
