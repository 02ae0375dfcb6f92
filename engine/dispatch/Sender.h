#pragma once

#include "engine/rails/chain/Builder.h"
#include "engine/rails/chain/Tracker.h"

namespace landfall {

using Signers = std::map<Address, std::shared_ptr<const Signer>>;

/// One spell of sending: recovers, decides what may be signed and when, and audits at the end.
class Sender {
public:
    Sender(Connection& connection, Ledger& ledger, const Signers& signers);

    /// Adds to what is being sent, and lifts those runs' pauses.
    void widen(const SendScope& scope);
    void pause();
    void wake();
    Task<SendResult> run(AuditTrigger trigger);

    /// Fills in the activity and its counts.
    void describe(EngineStatus& status) const;

private:
    /// In rising order of what a round over several runs reports.
    enum class Step { Nothing, Waiting, Progress };

    struct RunState {
        bool chosen = false;
        std::optional<IntentId> last; ///< Of a trial.
        bool historyRead = false;
        std::optional<Duration> silentSince;
        Instant nextTry;
        Reason obstacle; ///< Set when Landfall has given up on it for this spell.
    };

    [[nodiscard]] bool covers(const Run& run) const;
    Task<Step> signRound();
    Task<Step> advance(Run run);
    Task<Step> tryToSign(Run run, RunState& state);
    Task<bool> checkHistory(const Run& run, RunState& state);
    [[nodiscard]] std::size_t room() const;
    [[nodiscard]] bool hasDueIntents(const Run& run, const RunState& state) const;
    Task<> keepLookingForUnknown();
    Task<> keepServing();
    Reasons closeRuns();

    Connection& m_connection;
    Ledger& m_ledger;
    const Signers& m_signers;
    Signal m_changed;
    Patience m_patience;
    Builder m_builder;
    Tracker m_tracker;

    std::map<RunId, RunState> m_runs;
    bool m_everyRun = false;
    bool m_serving = false;
    bool m_pausing = false;
    bool m_hasNews = false;
    bool m_lookedForUnknown = false;
    std::int64_t m_toRecover = 0;
    std::int64_t m_failuresSeen = 0;
    RunId m_lastServed;
    TaskGroup m_background;
};

} // namespace landfall
