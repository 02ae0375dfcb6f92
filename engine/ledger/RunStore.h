#pragma once

#include "engine/ledger/EventLog.h"

namespace landfall {

class RunStore {
public:
    RunStore(Database& database, EventLog& events) : m_db(database), m_events(events) {}

    /// Creates the run, or gives the run of that name its newest fingerprint and delegate. Appends no event.
    RunId put(const Run& run);
    /// Notes that a file with this hash has just been stored under the run's name.
    void addFile(RunId run, ByteView digest);
    /// Notes that it has just got new rows to pay.
    void noteImport(RunId run);
    /// A run that is paused already keeps its reason, unless the engine paused it and now a person does.
    void pause(RunId run, const Act& act);
    /// Holds back the payments in this intent's asset, and lets the rest of its run go on.
    void pauseAssetOf(const Intent& intent, const Reason& reason);
    /// Lifts the pause of the run and of its assets.
    void resume(RunId run, const Act& act);
    /// Resumes the run, and asks whoever holds its payer's lock to send it, up to `trialLast` if that is given.
    void request(RunId run, std::optional<IntentId> trialLast, const Act& act);
    /// Has the accounts of its pending payments read again before they are signed. Resuming a run does this too.
    void forgetChecks(RunId run);
    /// Call it before a run gets pending payments. If the run has ended, they then wait for a new request.
    void awaitRequest(RunId run);

    [[nodiscard]] std::vector<Run> all() const;
    [[nodiscard]] Run get(RunId id) const;
    [[nodiscard]] std::optional<Run> find(const QString& name) const;
    /// Refuses a name that no run has, and lists some that exist.
    [[nodiscard]] Run named(const QString& name) const;
    [[nodiscard]] std::vector<Run> withPendingIntents(const std::optional<Address>& payer = {}) const;
    /// Pending or held.
    [[nodiscard]] std::vector<Run> withUnsentIntents() const;
    [[nodiscard]] Reason whyAssetsArePaused(RunId run) const;
    /// The newest `Run::request`, or zero.
    [[nodiscard]] std::int64_t lastRequest() const;

    /// Of one run, or of the whole ledger.
    [[nodiscard]] Totals totals(std::optional<RunId> run = {}) const;
    [[nodiscard]] Totals totalsOf(const Address& payer) const;
    [[nodiscard]] std::optional<Timestamp> lastSettledAt(RunId run) const;
    /// When it last got rows, or last signed. Settling an old transaction is no activity.
    [[nodiscard]] Timestamp lastActiveAt(RunId run) const;
    /// The runs that a file with this hash was stored under.
    [[nodiscard]] std::vector<RunId> paidFrom(ByteView digest) const;

private:
    Database& m_db;
    EventLog& m_events;
};

} // namespace landfall
