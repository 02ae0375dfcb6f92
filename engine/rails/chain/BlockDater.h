#pragma once

#include "engine/rpc/RpcClient.h"

#include <span>

namespace landfall {

/// The result is empty where the node keeps no time for that block.
Request<std::optional<Timestamp>> timeOfBlock(Slot slot);

/// Adds its block's time to a final status, which lacks it. No outcome rests on that, so only spare calls are used.
class BlockDater {
public:
    BlockDater(Clock& clock, RpcClient& rpc) : m_clock(clock), m_rpc(rpc) {}

    /// Each answer holds a status. The endpoint that gave it is asked, once for each slot.
    Task<> date(std::span<Answer<StatusReport>* const> answers);

private:
    [[nodiscard]] bool mayAsk() const;

    Clock& m_clock;
    RpcClient& m_rpc;
    std::optional<Instant> m_failedAt;
};

} // namespace landfall
