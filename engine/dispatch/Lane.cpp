#include "engine/dispatch/Lane.h"

#include "engine/dispatch/Queue.h"

namespace landfall {
namespace {

/// How soon another process's changes are noticed, and how soon a turn that came to nothing is taken again.
constexpr Duration laneIdleWait = 250ms;

} // namespace

Lane::Lane(const LaneContext& context, const Address& account, std::unique_ptr<LedgerLock> lock,
           std::function<bool(const Run&)> covers)
    : m_context(context), m_account(account), m_lock(std::move(lock)), m_covers(std::move(covers)) {
    m_context.rail.recover(account);
    m_toRecover = m_context.rail.unsettled(account);
    m_work.add(work());
}

Task<> Lane::work() {
    while (m_context.rail.unsettled(m_account) > 0)
        co_await m_context.changed.wait(laneIdleWait);
    m_toRecover = 0;

    for (;;) {
        std::optional<Turn> turn = nextTurn();
        if (!turn) {
            co_await m_context.changed.wait(laneIdleWait);
            continue;
        }
        m_inTurn = true;
        const Task<bool> taking = take(std::move(*turn));
        const bool progressed = co_await taking;
        m_inTurn = false;
        m_context.changed.notify();
        // Even after progress it yields, so that replies are read and other lanes get their turns.
        const Duration rest = progressed ? 0ms : laneIdleWait;
        co_await m_context.clock.sleep(rest);
    }
}

std::optional<Turn> Lane::nextTurn() {
    const Ledger& ledger = m_context.ledger;
    if (!m_context.rail.hasCapacity(m_account))
        return std::nullopt;
    if (ledger.quarantines.holds(m_account)) {
        m_lookedFor.clear(); // More may come to light before a person clears it.
        return std::nullopt;
    }
    // Runs take turns, so that a large one does not hold up a small one.
    std::vector<Run> runs = ledger.runs.withPendingIntents(m_account);
    std::ranges::rotate(runs, std::ranges::upper_bound(runs, m_lastServed, {}, &Run::id));
    for (const Run& run : runs) {
        const auto asset = m_context.rail.canPay(run) && m_covers(run) ? dueAssetOf(ledger, run) : std::nullopt;
        if (!asset)
            continue;
        m_lastServed = run.id;
        return Turn{run, *asset, [this, id = run.id] { return isStillWanted(id); }};
    }
    return std::nullopt;
}

bool Lane::isStillWanted(RunId id) const {
    m_lock->checkStillHeld();
    const Run run = m_context.ledger.runs.get(id);
    return m_covers(run) && dueAssetOf(m_context.ledger, run).has_value();
}

/// False if it came to nothing.
Task<bool> Lane::take(Turn turn) {
    const Run run = turn.run;
    const Duration begun = m_context.patience.now();
    // A run that was asked for anew, or whose file has changed, gets a new look.
    const auto looked = m_lookedFor.find(run.id);
    const bool needsLook = looked == m_lookedFor.end() || looked->second.request != run.request ||
                           looked->second.fingerprint != run.fingerprint;
    bool progressed = true;
    try {
        if (needsLook) {
            co_await m_context.rail.lookForEarlierPayments(run);
            if (turn.isStillWanted())
                m_lookedFor[run.id] = run;
        } else {
            const Task<bool> sending = m_context.rail.send(std::move(turn));
            progressed = co_await sending;
        }
        m_silentSince.reset();
    } catch (const NoAnswer& silence) {
        endureSilence(run, silence.reason(), begun);
        progressed = false;
    } catch (const Refusal& refusal) {
        m_context.ledger.runs.pause(run.id, {.reason = refusal.reason()});
    }
    co_return progressed;
}

/// The pause is stored, so that a process which only follows the run learns of it too.
void Lane::endureSilence(const Run& run, const Reason& silence, Duration begun) {
    if (!m_silentSince) {
        m_silentSince = begun;
        m_context.warn(silence);
    }
    if (!m_context.patience.ranOutSince(m_silentSince))
        return;
    m_context.ledger.runs.pause(run.id, {.reason = silence});
    // The account's other runs have waited as long, so each of them gets only one more try.
    const std::vector<Run> runs = m_context.ledger.runs.withPendingIntents(m_account);
    if (std::ranges::none_of(runs, [this](const Run& other) { return isStillWanted(other.id); }))
        m_silentSince.reset();
}

} // namespace landfall
