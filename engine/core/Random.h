#pragma once

#include <cstdint>

namespace landfall {

/// Seeded randomness for jitter and ids (SplitMix64). Never for keys.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}
    static Random fromSystem();

    std::uint64_t next();
    /// From `low` to `high`, both included.
    std::int64_t between(std::int64_t low, std::int64_t high);
    bool percent(int chance) { return between(0, 99) < chance; }

private:
    std::uint64_t m_state;
};

} // namespace landfall
