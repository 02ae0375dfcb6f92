#pragma once

#include "engine/rpc/RpcClient.h"

namespace landfall {

/// How far the chain has come, from what replies mention. Only finalized tips may enter a proof: the rest paces polls.
class ChainPosition {
public:
    ChainPosition(Clock& clock, RpcClient& rpc) : m_clock(clock), m_rpc(rpc) {}

    void sawSlot(Slot slot);
    void sawHeight(Slot slot, BlockHeight height);
    /// False if no endpoint answered.
    Task<bool> refreshFinalized(Persistence persistence);

    [[nodiscard]] const std::optional<Tip>& finalized() const { return m_finalized; }
    /// The first that this process saw.
    [[nodiscard]] const std::optional<Tip>& firstFinalized() const { return m_firstFinalized; }
    [[nodiscard]] bool isFinalizedPast(BlockHeight height) const { return m_finalized && m_finalized->height > height; }

    [[nodiscard]] Slot highestSlot() const { return m_highest; }
    /// For `minContextSlot`: keeps a node that lags far behind from answering.
    [[nodiscard]] Slot recentSlot() const;
    [[nodiscard]] std::optional<BlockHeight> roughHeight() const;
    [[nodiscard]] Duration slots(std::int64_t count) const { return m_slotTime * count; }

private:
    Clock& m_clock;
    RpcClient& m_rpc;
    std::size_t m_turn = 0;
    std::optional<Tip> m_finalized;
    std::optional<Tip> m_firstFinalized;
    Slot m_highest;
    std::optional<std::pair<Slot, BlockHeight>> m_knownHeight;
    std::optional<std::pair<Slot, Instant>> m_timedFrom;
    Duration m_slotTime = 100ms;
};

} // namespace landfall
