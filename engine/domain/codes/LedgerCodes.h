#pragma once

#include "engine/core/Reason.h"

// Codes about the ledger's file and its records. LedgerSentences.cpp words them, and shows their arguments.

namespace landfall::codes {

constexpr ReasonCode<1> notALedger{"not_a_ledger"};
constexpr ReasonCode<2> diskFailed{"disk_failed"};
constexpr ReasonCode<1> ledgerBusy{"ledger_busy"};
constexpr ReasonCode<2> ledgerCannotOpen{"ledger_cannot_open"};
constexpr ReasonCode<2> ledgerError{"ledger_error"};
constexpr ReasonCode<1> badColumnValue{"bad_column_value"};
constexpr ReasonCode<2> ledgerDamaged{"ledger_damaged"};
constexpr ReasonCode<1> noSuchPayment{"no_such_payment"};
constexpr ReasonCode<3> paymentInWrongState{"payment_in_wrong_state"};
constexpr ReasonCode<0> onlyFailedCanBeRetried{"only_failed_can_be_retried"};
constexpr ReasonCode<1> retryThroughApi{"retry_through_api"};
constexpr ReasonCode<0> onlyOpenCanBeCancelled{"only_open_can_be_cancelled"};
constexpr ReasonCode<1> ledgerIsFolder{"ledger_is_folder"};
constexpr ReasonCode<1> noLedger{"no_ledger"};
constexpr ReasonCode<1> ledgerExists{"ledger_exists"};
constexpr ReasonCode<3> ledgerTooNew{"ledger_too_new"};
constexpr ReasonCode<0> ledgerHasNoIdentity{"ledger_has_no_identity"};
constexpr ReasonCode<1> backupExists{"backup_exists"};
constexpr ReasonCode<2> backupUnwritable{"backup_unwritable"};
constexpr ReasonCode<1> sortingFailed{"sorting_failed"};
constexpr ReasonCode<2> backupFailed{"backup_failed"};
constexpr ReasonCode<2> noSuchRun{"no_such_run"};
constexpr ReasonCode<0> noRuns{"no_runs"};
constexpr ReasonCode<2> lockFileUnwritable{"lock_file_unwritable"};
constexpr ReasonCode<1> anotherSender{"another_sender"};
constexpr ReasonCode<0> outcomeUnknown{"outcome_unknown"};
constexpr ReasonCode<0> wasNotPaidAfterAll{"was_not_paid_after_all"};
constexpr ReasonCode<1> noSuchTransaction{"no_such_transaction"};
constexpr ReasonCode<1> anotherServer{"another_server"};
constexpr ReasonCode<1> lockFileGone{"lock_file_gone"};
constexpr ReasonCode<1> ledgerHasHardLinks{"ledger_has_hard_links"};
constexpr ReasonCode<1> ledgerOnNetwork{"ledger_on_network"};
constexpr ReasonCode<1> ledgerGone{"ledger_gone"};
constexpr ReasonCode<1> earlierVersionSends{"earlier_version_sends"};
constexpr ReasonCode<1> paymentChangedSinceSeen{"payment_changed_since_seen"};
constexpr ReasonCode<1> denyListImported{"deny_list_imported"};
constexpr ReasonCode<0> denyListEmptied{"deny_list_emptied"};
constexpr ReasonCode<0> paidByReplacedRow{"paid_by_replaced_row"};

} // namespace landfall::codes
