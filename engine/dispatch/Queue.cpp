#include "engine/dispatch/Queue.h"

#include "engine/domain/codes/DebtCodes.h"
#include "engine/domain/codes/DispatchCodes.h"
#include "engine/solana/SolanaCodes.h"

namespace landfall {

Reason obstacleTo(const Ledger& ledger, const Run& run) {
    if (ledger.quarantines.holds(run.payer))
        return codes::payerQuarantined(run.payer);
    if (Reason stop = ledger.controls.whyStopped(); !stop.isEmpty())
        return stop;
    if (run.waitsFor > 0)
        return codes::waitsForRecovered(printable(run.name), codes::payments(counted(run.waitsFor)));
    return run.pauseReason;
}

std::optional<AssetId> dueAssetOf(const Ledger& ledger, const Run& run) {
    if (!run.isRequested())
        return std::nullopt;
    const std::optional<AssetId> asset = ledger.intents.nextAssetOf(run);
    return asset && obstacleTo(ledger, run).isEmpty() ? asset : std::nullopt;
}

} // namespace landfall
