#pragma once

#include "engine/core/Reason.h"

// Codes about clusters, messages and calls. SolanaSentences.cpp words them, and shows their arguments.

namespace landfall::codes {

constexpr ReasonCode<1> rows{"rows"};
constexpr ReasonCode<1> transactions{"transactions"};
constexpr ReasonCode<1> payments{"payments"};
constexpr ReasonCode<1> unknownTransactions{"unknown_transactions"};
constexpr ReasonCode<1> tableNotListed{"table_not_listed"};
constexpr ReasonCode<3> lookupUnresolved{"lookup_unresolved"};
constexpr ReasonCode<1> tableMissing{"table_missing"};
constexpr ReasonCode<2> otherSigner{"other_signer"};
constexpr ReasonCode<0> mainnet{"mainnet"};
constexpr ReasonCode<0> devnet{"devnet"};
constexpr ReasonCode<0> testnet{"testnet"};
constexpr ReasonCode<0> sandboxCluster{"sandbox_cluster"};
constexpr ReasonCode<1> customCluster{"custom_cluster"};
constexpr ReasonCode<2> tooManyInstructions{"too_many_instructions"};
constexpr ReasonCode<2> tooManyAccounts{"too_many_accounts"};
constexpr ReasonCode<0> payerAsProgram{"payer_as_program"};
constexpr ReasonCode<0> instructionTooWide{"instruction_too_wide"};
constexpr ReasonCode<3> transactionTooLarge{"transaction_too_large"};
constexpr ReasonCode<2> withDetail{"with_detail"};
constexpr ReasonCode<2> labelled{"labelled"};

} // namespace landfall::codes
