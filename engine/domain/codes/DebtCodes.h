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
constexpr ReasonCode<3> sentRowGone{"sent_row_gone"};
constexpr ReasonCode<2> manyRowsGone{"many_rows_gone"};
constexpr ReasonCode<1> refusedAsRepeat{"refused_as_repeat"};
constexpr ReasonCode<3> repeatsUnsettled{"repeats_unsettled"};
constexpr ReasonCode<3> repeatsPaid{"repeats_paid"};
constexpr ReasonCode<2> runNameIsStale{"run_name_is_stale"};
constexpr ReasonCode<1> rowsRecovered{"rows_recovered"};
constexpr ReasonCode<3> imported{"imported"};
constexpr ReasonCode<3> importedWithRepeats{"imported_with_repeats"};
constexpr ReasonCode<1> historyRepeatsItself{"history_repeats_itself"};

} // namespace landfall::codes
