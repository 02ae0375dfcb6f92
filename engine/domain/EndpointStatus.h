#pragma once

#include "engine/core/Enum.h"
#include "engine/core/Reason.h"

namespace landfall {

enum class EndpointHealth { Untried, Healthy, Throttled, Failing, Unusable };
constexpr auto namesOf(EndpointHealth) {
    return names("untried", "healthy", "throttled", "failing", "unusable");
}

struct EndpointStatus {
    QString label;
    EndpointHealth health = EndpointHealth::Untried;
    std::optional<int> callsPerSecond; ///< The rate being kept to, told or found.
    Reason lastError;
};

} // namespace landfall
