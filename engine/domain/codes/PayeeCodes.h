#pragma once

#include "engine/core/Reason.h"

// Codes about people. PayeeSentences.cpp words them, and shows their arguments.

namespace landfall::codes {

constexpr ReasonCode<3> payeeAddressChanged{"payee_address_changed"};
constexpr ReasonCode<1> comparedWithRun{"compared_with_run"};
constexpr ReasonCode<2> payeesJoined{"payees_joined"};
constexpr ReasonCode<2> payeesLeft{"payees_left"};
constexpr ReasonCode<2> payeeAmountsChanged{"payee_amounts_changed"};
constexpr ReasonCode<3> payeeAmountChanged{"payee_amount_changed"};
constexpr ReasonCode<1> totalRose{"total_rose"};
constexpr ReasonCode<1> totalFell{"total_fell"};
constexpr ReasonCode<0> samePayeesAndAmounts{"same_payees_and_amounts"};
constexpr ReasonCode<2> sameListAgain{"same_list_again"};
constexpr ReasonCode<1> noReceipt{"no_receipt"};
constexpr ReasonCode<2> nothingPaidInYear{"nothing_paid_in_year"};

} // namespace landfall::codes
