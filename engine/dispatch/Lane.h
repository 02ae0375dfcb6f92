#pragma once

#include "engine/domain/Progress.h"
#include "engine/ledger/Ledger.h"
#include "engine/ledger/LedgerLock.h"
#include "engine/rails/Patience.h"
#include "engine/rails/Rail.h"

namespace landfall {

/// What the lanes of one process share.
struct LaneContext {
    Clock& clock;
    Ledger& ledger;
    Rail& rail;
    const Patience& patience;
    Signal& changed; ///< There may be something new to send, or room for it.
    Warn warn;
};

/// Sends for one paying account, for as long as it holds that account's lock. It first settles what an earlier process
/// left, and then gives the account's runs their turns.
class Lane {
public:
    /// `covers` says whether this process is to send a run.
    Lane(const LaneContext& context, const Address& account, std::unique_ptr<LedgerLock> lock,
         std::function<bool(const Run&)> covers);
    Q_DISABLE_COPY_MOVE(Lane)

    /// Nothing is in flight or on its way there, so the lock may be given up.
    [[nodiscard]] bool isQuiet() const { return !m_inTurn && m_context.rail.unsettled(m_account) == 0; }
    /// How many transactions it took over, while any of them is unsettled. Otherwise zero.
    [[nodiscard]] std::int64_t toRecover() const { return m_toRecover; }
    /// Throws what has ended its work, such as a failed write.
    void rethrow() const { m_work.rethrow(); }

private:
    Task<> work();
    [[nodiscard]] std::optional<Turn> nextTurn();
    [[nodiscard]] bool isStillWanted(RunId id) const;
    Task<bool> take(Turn turn);
    void endureSilence(const Run& run, const Reason& silence, Duration begun);

    LaneContext m_context;
    Address m_account;
    std::unique_ptr<LedgerLock> m_lock;
    std::function<bool(const Run&)> m_covers;
    std::int64_t m_toRecover = 0;
    bool m_inTurn = false;
    RunId m_lastServed;
    /// The runs for which the rail has looked for earlier payments, as they were then.
    std::map<RunId, Run> m_lookedFor;
    std::optional<Duration> m_silentSince; ///< On the clock of patience.
    TaskGroup m_work;                      ///< Last, so that it ends first.
};

} // namespace landfall
