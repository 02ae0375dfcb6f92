#pragma once

#include "engine/core/Random.h"
#include "engine/domain/Settings.h"

namespace landfall {

/// Waits that grow from `base` to `cap`. They end with a deadline, and not after a count.
class Backoff {
public:
    explicit Backoff(BackoffShape shape = BackoffShape::FullJitter) : m_shape(shape) {}

    Duration next(Random& random, Duration base, Duration cap);
    /// Nothing if the wait would end after the deadline, which is `timeLeft` away.
    std::optional<Duration> nextWithin(Duration timeLeft, Random& random, Duration base, Duration cap);

private:
    BackoffShape m_shape;
    int m_waits = 0;
    Duration m_previous{};
};

} // namespace landfall
