#pragma once

#include "engine/ledger/Ledger.h"

namespace landfall {

struct Plan;

/// Both are plain text. An empty label continues the line before.
struct SummaryLine {
    QString label;
    QString value;
};
using Summary = std::vector<SummaryLine>;

/// What a person must see before the money goes: cluster, payer, count, totals with their unit, transfer fees, network
/// fees, rent, balances after, and what was paid before. Problems and warnings are the plan's own.
Summary summaryOf(const Plan& plan);
/// "500 payments, 12.5 SOL and 300 USDC": what is still to be sent.
QString headlineOf(const Plan& plan);
/// Whether the file adds nothing, takes nothing away and has nothing open.
bool isSettled(const Plan& plan);

/// One line for each state that has payments, a total that they add up to, and the fees and rent.
Summary summaryOf(const Totals& totals);
/// "12.5 SOL and 300 USDC", in one state or in all. Empty where no money is counted, as for program calls.
QString amountsOf(const Totals& totals, std::optional<IntentState> state = {});
/// "500 payments, 12.5 SOL"
QString countAndAmountsOf(const Totals& totals, std::optional<IntentState> state = {});
/// "Paid", "Finished with failures", "Paused", "Unfinished", "Needs a person"…
QString standingOf(const Run& run, const Totals& totals);

/// The payment, both signatures, why the second was built, and the amount overpaid.
Summary summaryOf(const Duplicate& duplicate);
/// Signature, payer, outcome and evidence, fee, and the deadline.
Summary summaryOf(const TransactionRecord& transaction);

} // namespace landfall
