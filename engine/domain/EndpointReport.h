#pragma once

#include "engine/domain/EndpointStatus.h"
#include "engine/domain/Settings.h"

namespace landfall {

enum class EndpointAspect { Cluster, Latency, History, Limits, Version, Markers };
constexpr auto namesOf(EndpointAspect) {
    return names("cluster", "latency", "history", "limits", "version", "markers");
}

enum class EndpointGrade { Good, Limited, Unfit };
constexpr auto namesOf(EndpointGrade) {
    return names("good", "limited", "unfit");
}

/// What was found, and what follows from it for the user.
struct Diagnosis {
    EndpointAspect aspect = EndpointAspect::Cluster;
    EndpointGrade grade = EndpointGrade::Good;
    Reason finding;
};

/// What a test of one endpoint has shown. What could not be told is left empty.
struct EndpointReport {
    QString label;
    EndpointRole role = EndpointRole::General;
    Blockhash genesis;
    Duration latency{};
    std::optional<Slot> historyFrom; ///< Nothing if the node keeps no history.
    std::optional<std::size_t> accountsPerCall;
    std::optional<std::size_t> statusesPerCall;
    std::optional<bool> takesV1;
    std::optional<bool> showsMarkers;
    std::vector<Diagnosis> diagnoses; ///< One for each aspect, in their order.
};

} // namespace landfall
