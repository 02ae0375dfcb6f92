#pragma once

#include "engine/dispatch/Lane.h"

#include <list>
#include <set>

namespace landfall {

/// Sends what the ledger queues. It opens a lane for each account that has work, if no other process holds that
/// account's lock. Where one does, it follows that process's work in the ledger, and takes over if it ends.
class Dispatcher {
public:
    explicit Dispatcher(const LaneContext& context);
    Q_DISABLE_COPY_MOVE(Dispatcher)

    /// Asks for the scope's runs to be sent, waits until nothing more can come of them, and audits. Calls may overlap.
    /// Nothing is asked for or sent before `connecting` has ended, and what that throws ends the call.
    Task<SendResult> send(SendScope scope, Task<> connecting);
    /// Ends the calls under way, once what is in flight has settled. Their runs are paused in this person's name.
    void stop(const Act& act);
    /// The same for a server alone. It pauses nothing, so its next start carries on.
    void stopServing();
    /// Fills in the activity and its counts.
    void describe(EngineStatus& status) const;

private:
    /// One call of `send`.
    struct Caller {
        SendScope scope;
        std::set<RunId> runs; ///< Those that it asked for.
        bool isConnected = false;
        std::optional<Act> stoppedBy;
        bool hasPausedItsRuns = false;
        bool hasLookedAgain = false;
    };

    void request(Caller& caller);
    void pauseRunsOf(Caller& caller);
    [[nodiscard]] bool isServing() const;
    [[nodiscard]] bool covers(const Run& run) const;
    void updateLanes();
    [[nodiscard]] bool canProgress(const Run& run) const;
    [[nodiscard]] bool isFinished(const Caller& caller) const;
    [[nodiscard]] Reason whyUnfinished(const Run& run) const;
    Reasons close(const Caller& caller);
    Task<> keepLookingAgain(Caller& caller);
    Task<> keepServing();

    LaneContext m_context;
    /// Runs that were asked for up to here are not this process's business, unless it is told so or is a server.
    std::int64_t m_lastEarlierRequest;
    Instant m_requestedAt;
    std::list<Caller> m_callers;
    std::map<Address, Lane> m_lanes;
};

} // namespace landfall
