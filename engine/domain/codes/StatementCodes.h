#pragma once

#include "engine/core/Reason.h"

// Codes about closing a period. StatementSentences.cpp words them, and shows their arguments.

namespace landfall::codes {

constexpr ReasonCode<2> periodEndsFirst{"period_ends_first"};
constexpr ReasonCode<2> noSuchStatementAsset{"no_such_statement_asset"};
constexpr ReasonCode<1> balancesUnreadable{"balances_unreadable"};
constexpr ReasonCode<2> balanceRoseUnseen{"balance_rose_unseen"};
constexpr ReasonCode<2> balanceFellUnseen{"balance_fell_unseen"};
constexpr ReasonCode<0> sinceLastTransaction{"since_last_transaction"};
constexpr ReasonCode<1> beforeTransaction{"before_transaction"};
constexpr ReasonCode<0> openingBalanceUnproven{"opening_balance_unproven"};
constexpr ReasonCode<1> paymentNotInHistory{"payment_not_in_history"};
constexpr ReasonCode<1> paidOnlyOnChain{"paid_only_on_chain"};
constexpr ReasonCode<1> paidOnlyInRecords{"paid_only_in_records"};
constexpr ReasonCode<4> recipientGotOtherAmount{"recipient_got_other_amount"};
constexpr ReasonCode<0> notAPack{"not_a_pack"};
constexpr ReasonCode<0> packOfOtherCluster{"pack_of_other_cluster"};
constexpr ReasonCode<2> packOpeningDiffers{"pack_opening_differs"};
constexpr ReasonCode<2> packClosingDiffers{"pack_closing_differs"};
constexpr ReasonCode<1> packTransactionDiffers{"pack_transaction_differs"};
constexpr ReasonCode<1> packLacksTransaction{"pack_lacks_transaction"};
constexpr ReasonCode<0> packUnexplainedDiffers{"pack_unexplained_differs"};
constexpr ReasonCode<0> packTokenDiffers{"pack_token_differs"};
constexpr ReasonCode<0> workbookUnwritable{"workbook_unwritable"};
constexpr ReasonCode<0> tooManyRowsForASheet{"too_many_rows_for_a_sheet"};

} // namespace landfall::codes
