#pragma once

#include "tests/simulation/World.h"

namespace landfall::simulation {

/// The sandbox's blocks tell no time, and a real cluster's do. This writes the true time into its replies.
class BlockTimes {
public:
    explicit BlockTimes(World& world) : m_world(world) { mark(); }

    /// Call it whenever slots and the calendar may have got out of step: after a halt, and after a month has passed.
    void mark();
    void fillIn(const SandboxCall& call, HttpReply& reply) const;

private:
    [[nodiscard]] std::int64_t unixTimeOf(Slot slot) const;

    World& m_world;
    std::map<Slot, Timestamp> m_marks;
};

} // namespace landfall::simulation
