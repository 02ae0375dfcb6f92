#pragma once

#include "engine/core/Reason.h"
#include "engine/rpc/CallTraits.h"
#include "engine/solana/Types.h"

#include <map>

namespace landfall {

/// Whether an endpoint is known to serve the ledger's cluster. What stands behind a URL can change, so the knowledge
/// ages, and an outage or a leap of the slot ends it.
class ClusterCheck {
public:
    /// Nothing has put the latest check in doubt, so its replies may be believed.
    [[nodiscard]] bool holds() const { return m_passedAt.has_value(); }
    [[nodiscard]] bool hasEverPassed() const { return m_hasEverPassed; }
    /// No other call may leave before a new check.
    [[nodiscard]] bool isDue(Instant now) const;
    /// A check is not repeated while one is under way, unless that one seems lost.
    [[nodiscard]] Instant mayBeginAt() const { return m_mayBeginAt; }
    /// Empty unless the latest check found another cluster.
    [[nodiscard]] const Reason& wrongCluster() const { return m_wrongCluster; }

    /// Gives the round that `pass` wants back: a check that began before a doubt does not lift it.
    [[nodiscard]] std::uint64_t begin(Instant now);
    void end() { m_mayBeginAt = {}; }
    void pass(std::uint64_t round, Instant now);
    void fail(const Reason& wrongCluster);
    void doubt();
    void sawSlot(SlotLevel level, Slot slot);

private:
    std::optional<Instant> m_passedAt;
    bool m_hasEverPassed = false;
    Instant m_mayBeginAt;
    std::uint64_t m_round = 0;
    Reason m_wrongCluster;
    std::map<SlotLevel, Slot> m_lastSlots;
};

} // namespace landfall
