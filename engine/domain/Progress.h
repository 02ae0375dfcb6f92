#pragma once

#include "engine/domain/EndpointStatus.h"
#include "engine/domain/Records.h"

#include <functional>

namespace landfall {

/// Something that a person should hear of while work goes on.
using Warn = std::function<void(const Reason&)>;

enum class Activity {
    Idle,
    Checking,   ///< Looking at a file's recipients, or at transactions for an audit.
    Recovering, ///< Settling what an earlier process left in flight. Nothing new is signed.
    Sending,
    Draining, ///< Asked to pause: settling what is in flight.
};

/// A snapshot of the engine. Counts of payments are in the ledger's totals.
struct EngineStatus {
    Activity activity = Activity::Idle;
    std::int64_t done = 0; ///< Of `total`, while checking or recovering.
    std::int64_t total = 0;
    std::int64_t inFlight = 0; ///< Transactions.
    bool throttled = false;    ///< A rate limit is the reason for slowness.
    std::vector<EndpointStatus> endpoints;
    std::optional<BlockHeight> height; ///< The tip's, roughly: for showing the blocks left, and never for proof.
};

/// What to send. Whatever is in flight is settled in any case.
struct SendScope {
    std::optional<RunId> run;          ///< Nothing: every run.
    std::optional<std::int64_t> first; ///< Pay the run's first N rows and pause, as a trial.
    /// Send API runs only, and wait for more until paused. Audits every ten minutes of activity.
    bool serve = false;
    AuditTrigger trigger = AuditTrigger::Resume;
};

struct SendResult {
    /// Why payments are left: paused, interrupted, quarantined, no key, no endpoint. Empty if none are.
    Reasons obstacles;
    Audit audit;
};

} // namespace landfall
