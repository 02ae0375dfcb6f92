#include "engine/intake/Terms.h"

#include "engine/domain/codes/BuildingCodes.h"
#include "engine/ledger/CallOrder.h"
#include "engine/ledger/Costs.h"
#include "engine/solana/SolanaCodes.h"

namespace landfall {
namespace {

constexpr int intentsRepricedAtOnce = 1000;

void agreeToTransferFee(Ledger& ledger, const AssetPlan& asset, RunId run, const QString& actor) {
    std::int64_t changed = 0;
    std::vector<Intent> page = ledger.intents.inState(run, IntentState::Pending, intentsRepricedAtOnce);
    while (!page.empty()) {
        for (Intent& intent : page) {
            Payment& payment = intent.payment;
            const Amount received(payment.amount.value - asset.withheldFrom(payment.amount).value);
            if (payment.asset != asset.asset || payment.received == received)
                continue;
            payment.received = received;
            const bool stored = ledger.intents.adjust(intent);
            require(stored, "an intent that was read in this commit is current");
            ++changed;
        }
        page = ledger.intents.inState(run, IntentState::Pending, intentsRepricedAtOnce, page.back().id);
    }
    ledger.events.append(EventKind::Imported, {run},
                         {actor, codes::transferFeeAgreed(asset.asset.symbol, codes::rows(counted(changed)))});
}

} // namespace

void storeTerms(Ledger& ledger, const Plan& plan, RunId run, const QString& actor) {
    for (const AssetPlan& asset : plan.assets) {
        if (asset.hasNewFee)
            agreeToTransferFee(ledger, asset, run, actor);
    }
    // While some of its rows are in flight, the balance does not show whether a run still empties its wallet.
    if (plan.emptiesWallet)
        repackPending(ledger, run, ledger.intents.add(Packing{.feeLevel = FeeLevel::None}));
    else if (plan.continuesRun && plan.count(IntentState::InFlight) == 0)
        repackPending(ledger, run, std::nullopt);
    for (const InstructionRow& row : plan.calls)
        setPredecessor(ledger, row.reference, row.after);
}

} // namespace landfall
