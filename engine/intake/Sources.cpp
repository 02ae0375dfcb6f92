#include "engine/intake/Sources.h"

#include "engine/domain/codes/ControlCodes.h"
#include "engine/domain/codes/Money.h"
#include "engine/domain/codes/ProviderCodes.h"
#include "engine/ledger/Costs.h"
#include "engine/solana/Derivation.h"
#include "engine/solana/Wire.h"

#include <limits>

namespace landfall {
namespace {

Reason askForAllowance(const Run& run, const AssetPlan& part, Total needed) {
    const Token& token = *part.asset.token;
    const Address source = associatedTokenAddress(run.payer, token).address;
    const Amount amount(
        static_cast<std::uint64_t>(std::min<Total>(needed, Amount(std::numeric_limits<std::uint64_t>::max())).value));
    // Squads takes the instructions out of the message and gives them a blockhash of its own.
    const MessageDraft draft{
        .version = MessageVersion::Legacy,
        .payer = run.payer,
        .instructions = {instructions::approveChecked(token, source, *run.delegate, run.payer, amount)}};
    const QString command = fill("spl-token approve %1 %2 %3 --program-id %4 --owner usb://ledger", source,
                                 formatAmount(amount, token.decimals), *run.delegate, token.program);
    return codes::allowanceTooLow(*run.delegate, money(part.asset, *part.allowance), money(part.asset, needed),
                                  encodeBase58(serialize(compile(draft).value())), command);
}

} // namespace

void checkRail(Draft& draft) {
    const Plan& plan = draft.plan;
    if (plan.run.delegate == plan.run.payer)
        draft.problem(0, Concern::Run, codes::ownDelegate());
    if (plan.throughProvider && plan.run.delegate)
        draft.problem(0, Concern::Run, codes::providerPaysNoDelegate());
    if (plan.throughProvider && !plan.calls.empty())
        draft.problem(0, Concern::Run, codes::providerCannotSay());
    const bool isAllInSol = plan.assets.size() == 1 && !plan.assets.front().asset.token;
    if (plan.run.delegate && isAllInSol && plan.toSend() > 0)
        draft.problem(0, Concern::Run, codes::delegateGivenOnlySol());
    for (const std::uint32_t row : draft.inFileOrder) {
        if (!draft.isToSend(row))
            continue;
        if (plan.run.delegate && !isAllInSol && !draft.assetOf(row).asset.token)
            draft.problem(draft.lineOf(row), Concern::Run, codes::delegatePaysOnlyTokens());
        if (plan.throughProvider && !plan.file.rows[row].memo.isEmpty())
            draft.problem(draft.lineOf(row), Concern::Run, codes::providerCannotSay());
    }
}

void checkAllowances(Draft& draft) {
    const Plan& plan = draft.plan;
    for (const AssetPlan& part : plan.assets) {
        if (!part.allowance || part.count == 0)
            continue;
        const auto ownRun = plan.continuesRun ? std::optional(plan.run.id) : std::nullopt;
        const Total needed = part.total + promisedFunds(draft.ledger, plan.run.payer, part.asset, ownRun);
        if (needed > *part.allowance)
            draft.problem(0, Concern::Funds, askForAllowance(plan.run, part, needed));
    }
}

} // namespace landfall
