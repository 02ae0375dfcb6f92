#include "engine/dispatch/Queue.h"

#include "engine/domain/codes/DispatchCodes.h"

namespace landfall {

Reason obstacleTo(const Ledger& ledger, const Run& run) {
    if (ledger.quarantines.holds(run.payer))
        return codes::payerQuarantined(run.payer);
    return run.pauseReason;
}

std::optional<AssetId> dueAssetOf(const Ledger& ledger, const Run& run) {
    if (!run.isRequested())
        return std::nullopt;
    const std::optional<AssetId> asset = ledger.intents.nextAssetOf(run);
    return asset && obstacleTo(ledger, run).isEmpty() ? asset : std::nullopt;
}

} // namespace landfall
