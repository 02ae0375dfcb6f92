#include "engine/rpc/Backoff.h"

#include <algorithm>

namespace landfall {

Duration Backoff::next(Random& random, Duration base, Duration cap) {
    const auto between = [&](Duration low, Duration high) {
        return Duration(random.between(low.count(), high.count()));
    };
    if (m_shape == BackoffShape::FullJitter)
        return between(0ms, std::min(cap, base * (1 << std::min(m_waits++, 20))));
    m_previous = std::min(cap, between(base, std::max(base, m_previous) * 3));
    return m_previous;
}

std::optional<Duration> Backoff::nextWithin(Duration timeLeft, Random& random, Duration base, Duration cap) {
    const Duration wait = next(random, base, cap);
    return wait < timeLeft ? std::optional(wait) : std::nullopt;
}

} // namespace landfall
