#include "engine/rails/chain/Evidence.h"

#include "engine/domain/codes/EvidenceCodes.h"

namespace landfall {

std::optional<Settlement> settlementOf(const SignatureStatus& status, const QString& endpoint) {
    if (!status.finalized)
        return std::nullopt;
    return Settlement{Outcome::Landed, Evidence::Status, codes::reportedFinalized(endpoint, status.slot), status.slot,
                      status.error};
}

std::optional<BlockHeight> checkedDeadline(const Lifetime& lifetime, const Block& origin) {
    if (origin.hash != lifetime.blockhash)
        return std::nullopt;
    return std::max(lifetime.lastValidHeight, origin.height + blockhashLife);
}

CacheVerdict judgeCache(BlockHeight origin, BlockHeight lastValid, BlockHeight saidAt) {
    if (saidAt < lastChance(lastValid))
        return CacheVerdict::TooEarly;
    // Counted from the origin, as the cache forgets by age whatever deadline a node has claimed.
    return saidAt <= origin + blockhashLife + cacheWindow ? CacheVerdict::Proves : CacheVerdict::TooLate;
}

bool follows(const Block& parent, const Block& child) {
    return child.previous == parent.hash && child.height == parent.height + 1;
}

} // namespace landfall
