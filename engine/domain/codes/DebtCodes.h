#pragma once

#include "engine/core/Reason.h"

// Codes about debts: repeats, corrections and restored backups. DebtSentences.cpp words them, and shows their
// arguments.

namespace landfall::codes {

constexpr ReasonCode<1> markerUnverifiable{"marker_unverifiable"};
constexpr ReasonCode<1> endpointKeepsNoHistory{"endpoint_keeps_no_history"};
constexpr ReasonCode<0> historyEndsEarly{"history_ends_early"};
constexpr ReasonCode<2> paidByAnotherLedger{"paid_by_another_ledger"};
constexpr ReasonCode<0> planOutdated{"plan_outdated"};
constexpr ReasonCode<1> rowGone{"row_gone"};
constexpr ReasonCode<1> rowIsBack{"row_is_back"};
constexpr ReasonCode<1> rowReplaced{"row_replaced"};
constexpr ReasonCode<1> deadlineChanged{"deadline_changed"};
constexpr ReasonCode<1> andMore{"and_more"};
constexpr ReasonCode<1> runOfAnotherKind{"run_of_another_kind"};
constexpr ReasonCode<2> runOfAnotherPayer{"run_of_another_payer"};
constexpr ReasonCode<1> quarantineBlocksPlan{"quarantine_blocks_plan"};
constexpr ReasonCode<0> looksRestored{"looks_restored"};
constexpr ReasonCode<2> historyBeginsAt{"history_begins_at"};
constexpr ReasonCode<2> referenceTaken{"reference_taken"};
constexpr ReasonCode<3> callInAnotherRun{"call_in_another_run"};
constexpr ReasonCode<0> rowWasReplaced{"row_was_replaced"};
constexpr ReasonCode<1> rowWasCancelled{"row_was_cancelled"};
constexpr ReasonCode<0> memoChanged{"memo_changed"};
constexpr ReasonCode<2> manyRowsGone{"many_rows_gone"};
constexpr ReasonCode<3> repeatsPaid{"repeats_paid"};
constexpr ReasonCode<1> rowsRecovered{"rows_recovered"};
constexpr ReasonCode<3> imported{"imported"};
constexpr ReasonCode<3> importedWithRepeats{"imported_with_repeats"};
constexpr ReasonCode<1> historyRepeatsItself{"history_repeats_itself"};
constexpr ReasonCode<1> matchedToLine{"matched_to_line"};
constexpr ReasonCode<0> matchedByMarker{"matched_by_marker"};
constexpr ReasonCode<0> matchedByPerson{"matched_by_person"};
constexpr ReasonCode<1> recoveredDismissed{"recovered_dismissed"};
constexpr ReasonCode<1> repeatsDismissed{"repeats_dismissed"};
constexpr ReasonCode<1> refusedAsDismissed{"refused_as_dismissed"};
constexpr ReasonCode<1> refusedAsRepeat{"refused_as_repeat"};
constexpr ReasonCode<1> refusedAsUnsettled{"refused_as_unsettled"};
constexpr ReasonCode<3> repeatsUnsettled{"repeats_unsettled"};
constexpr ReasonCode<2> claimWouldFreeRun{"claim_would_free_run"};
constexpr ReasonCode<1> refusedAsWaiting{"refused_as_waiting"};
constexpr ReasonCode<2> runNameIsStale{"run_name_is_stale"};
constexpr ReasonCode<3> sentRowGone{"sent_row_gone"};
constexpr ReasonCode<0> standingPaid{"standing_paid"};
constexpr ReasonCode<0> standingUnsettled{"standing_unsettled"};
constexpr ReasonCode<1> unsettledCallGone{"unsettled_call_gone"};
constexpr ReasonCode<2> rowsOnLines{"rows_on_lines"};
constexpr ReasonCode<1> andEarlierRuns{"and_earlier_runs"};
constexpr ReasonCode<1> andEarlierRunsAtLeast{"and_earlier_runs_at_least"};
constexpr ReasonCode<2> someRowsRepeat{"some_rows_repeat"};
constexpr ReasonCode<1> takenAsStaffNumbers{"taken_as_staff_numbers"};
constexpr ReasonCode<1> paidRowsSkipped{"paid_rows_skipped"};
constexpr ReasonCode<1> skippedRowsDiffer{"skipped_rows_differ"};
constexpr ReasonCode<3> invoicePaidBefore{"invoice_paid_before"};
constexpr ReasonCode<3> invoiceSpeltOtherwise{"invoice_spelt_otherwise"};
constexpr ReasonCode<3> invoiceAtOtherAddress{"invoice_at_other_address"};
constexpr ReasonCode<2> mayBeCorrection{"may_be_correction"};
constexpr ReasonCode<2> lostPaymentToRecipient{"lost_payment_to_recipient"};
constexpr ReasonCode<2> mayReplaceRun{"may_replace_run"};
constexpr ReasonCode<1> rowWasCorrected{"row_was_corrected"};
constexpr ReasonCode<2> rowsHaveFailed{"rows_have_failed"};
constexpr ReasonCode<1> takesPlaceOfUnpaid{"takes_place_of_unpaid"};
constexpr ReasonCode<2> oldRowsStillOwed{"old_rows_still_owed"};
constexpr ReasonCode<2> waitsForRecovered{"waits_for_recovered"};
constexpr ReasonCode<1> repeatsRecovered{"repeats_recovered"};
constexpr ReasonCode<1> notARecoveredPayment{"not_a_recovered_payment"};
constexpr ReasonCode<2> recoveredPaymentDiffers{"recovered_payment_differs"};
constexpr ReasonCode<2> matchedAlready{"matched_already"};
constexpr ReasonCode<1> fileChangedSincePlan{"file_changed_since_plan"};
constexpr ReasonCode<2> warningPassedOver{"warning_passed_over"};
constexpr ReasonCode<3> retryWouldRepeat{"retry_would_repeat"};
constexpr ReasonCode<2> retryOfCorrected{"retry_of_corrected"};
constexpr ReasonCode<2> backupOfAnotherLedger{"backup_of_another_ledger"};
constexpr ReasonCode<1> backupIsTheLedger{"backup_is_the_ledger"};
constexpr ReasonCode<3> cannotMove{"cannot_move"};
constexpr ReasonCode<0> backupKnowsNoPayer{"backup_knows_no_payer"};
constexpr ReasonCode<0> noAnswerWhileCatchingUp{"no_answer_while_catching_up"};
constexpr ReasonCode<1> retryOfRecovered{"retry_of_recovered"};

} // namespace landfall::codes
