#include "engine/rails/chain/Evidence.h"

#include "engine/domain/codes/EvidenceCodes.h"
#include "engine/rpc/BlockReader.h"

#include <algorithm>

namespace landfall {

std::optional<Settlement> settlementOf(const SignatureStatus& status, const QString& endpoint) {
    if (!status.finalized)
        return std::nullopt;
    return Settlement{Outcome::Landed, Evidence::Status, codes::reportedFinalized(endpoint, status.slot),
                      status.slot,     status.error,     status.blockTime};
}

BlockHeight checkedDeadline(const Lifetime& lifetime, BlockHeight origin) {
    return std::clamp(lifetime.lastValidHeight, origin + blockhashLife, origin + longestBlockhashLife);
}

BlockHeight latestDeadline(const Lifetime& lifetime, const Tip& finalized) {
    // The height grows by no more than one for each slot.
    const Slot latestOrigin = std::max(lifetime.slot + blockhashSlotMargin, finalized.slot);
    return finalized.height + (latestOrigin.value - finalized.slot.value) + longestBlockhashLife;
}

std::optional<Settlement> provenExpiryOf(const TransactionRecord& record) {
    Settlement settlement = record.settlement.value_or(Settlement());
    if (settlement.outcome == Outcome::Expired && settlement.evidence == Evidence::Blocks)
        return settlement;
    if (settlement.outcome == Outcome::Unknown && codes::expiryProven.matches(settlement.detail))
        return Settlement{Outcome::Expired, Evidence::Blocks, settlement.detail.arguments.at(0)};
    return std::nullopt;
}

bool follows(const Block& parent, const Block& child) {
    return child.previous == parent.hash && child.height == parent.height + 1;
}

} // namespace landfall
