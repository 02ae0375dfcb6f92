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

enum class SendGoal {
    Pay,     ///< Lift the pause of the runs in scope, and send them.
    Recover, ///< Sign nothing.
    Serve,   ///< Send whatever the ledger queues, and wait for more until stopped.
};

/// What to send. Whatever is in flight is settled in any case.
struct SendScope {
    std::optional<RunId> run;          ///< Nothing: every run.
    std::optional<std::int64_t> first; ///< Pay the run's first N rows and pause, as a trial.
    SendGoal goal = SendGoal::Pay;
    AuditTrigger trigger = AuditTrigger::Resume;
    QString actor = Act().actor; ///< Who asks.
};

struct SendResult {
    /// Why payments are left: paused, interrupted, quarantined, no key, no endpoint. Empty if none are.
    Reasons obstacles;
    Audit audit;
};

} // namespace landfall
