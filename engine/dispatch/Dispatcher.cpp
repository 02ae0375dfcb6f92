#include "engine/dispatch/Dispatcher.h"

#include "engine/dispatch/Queue.h"
#include "engine/domain/codes/ControlCodes.h"
#include "engine/domain/codes/DispatchCodes.h"
#include "engine/domain/codes/ProviderCodes.h"
#include "engine/solana/SolanaCodes.h"

#include <QScopeGuard>

namespace landfall {
namespace {

/// How soon it notices what another process has done.
constexpr Duration followInterval = 100ms;
/// While a lane works, news comes with every reply. This keeps the dispatcher from reading the ledger for each.
constexpr Duration leastRest = 10ms;
/// A server takes an account's lock only when it sees work for it.
constexpr Duration timeForServerToNotice = 5s;
constexpr Duration lookAgainInterval = 15s;
constexpr Duration serverRetryInterval = 30s;
constexpr Duration serverAuditInterval = 10min;

} // namespace

Dispatcher::Dispatcher(const LaneContext& context)
    : m_context(context), m_lastEarlierRequest(context.ledger.runs.lastRequest()) {}

Task<SendResult> Dispatcher::send(SendScope scope, Task<> connecting) {
    const auto place = m_callers.insert(m_callers.end(), Caller{std::move(scope)});
    const auto leave = qScopeGuard([this, place] { m_callers.erase(place); });
    Caller& caller = *place;
    co_await connecting;
    caller.isConnected = true;
    request(caller);

    TaskGroup background;
    background.add(keepLookingAgain(caller));
    if (caller.scope.goal == SendGoal::Serve)
        background.add(keepServing());
    for (;;) {
        background.rethrow();
        if (caller.stoppedBy && !caller.hasPausedItsRuns)
            pauseRunsOf(caller);
        updateLanes();
        if (isFinished(caller))
            break;
        co_await m_context.clock.sleep(leastRest);
        co_await m_context.changed.wait(followInterval);
    }

    m_context.rail.finish();
    SendResult result{close(caller)};
    result.audit = m_context.ledger.audits.run(caller.scope.trigger);
    co_return result;
}

void Dispatcher::request(Caller& caller) {
    Ledger& ledger = m_context.ledger;
    const SendScope& scope = caller.scope;
    if (scope.goal != SendGoal::Pay)
        return;
    Database::Transaction write(ledger.db);
    for (const Run& run : scope.run ? std::vector{ledger.runs.get(*scope.run)} : ledger.runs.all()) {
        if (ledger.runs.totals(run.id).open() == 0)
            continue;
        caller.runs.insert(run.id);
        const auto trialLast = scope.first ? ledger.intents.nth(run.id, *scope.first) : std::nullopt;
        if (!caller.stoppedBy)
            ledger.runs.request(run.id, trialLast, {scope.actor});
    }
    write.commit();
    m_requestedAt = m_context.clock.now();
}

void Dispatcher::stop(const Act& act) {
    for (Caller& caller : m_callers)
        caller.stoppedBy = act;
    m_context.changed.notify();
}

void Dispatcher::stopServing() {
    for (Caller& caller : m_callers) {
        if (caller.scope.goal == SendGoal::Serve)
            caller.stoppedBy = Act();
    }
    m_context.changed.notify();
}

/// The pause is stored at once, since another process may be the sender. A server's own runs are left as they are:
/// stopping a command that followed them must not stop the API.
void Dispatcher::pauseRunsOf(Caller& caller) {
    caller.hasPausedItsRuns = true;
    RunStore& runs = m_context.ledger.runs;
    for (const RunId id : caller.runs) {
        if (runs.get(id).kind != RunKind::Api && runs.totals(id).open() > 0)
            runs.pause(id, {caller.stoppedBy->actor, asLines({codes::pausedOnRequest(), caller.stoppedBy->reason})});
    }
}

bool Dispatcher::isServing() const {
    return std::ranges::any_of(m_callers, [](const Caller& caller) {
        return caller.scope.goal == SendGoal::Serve && caller.isConnected && !caller.stoppedBy;
    });
}

/// A command also sends what others ask for while it runs, since they cannot have the lock meanwhile.
bool Dispatcher::covers(const Run& run) const {
    const auto wants = [&](const Caller& caller) {
        if (!caller.isConnected || caller.stoppedBy)
            return false;
        if (caller.scope.goal == SendGoal::Serve || caller.runs.contains(run.id))
            return true;
        const auto keepsLaneOpen = [&](RunId id) {
            const Run own = m_context.ledger.runs.get(id);
            return own.payer == run.payer && dueAssetOf(m_context.ledger, own);
        };
        return run.request > m_lastEarlierRequest && std::ranges::any_of(caller.runs, keepsLaneOpen);
    };
    return std::ranges::any_of(m_callers, wants);
}

void Dispatcher::updateLanes() {
    const Ledger& ledger = m_context.ledger;
    m_context.rail.rethrow();
    for (const auto& [account, lane] : m_lanes)
        lane.rethrow();

    // Whatever is in flight is settled in any case, which needs no key.
    std::set<Address> withWork;
    for (const Address& account : ledger.transactions.payersWithLive()) {
        if (m_context.rail.canSettle(account))
            withWork.insert(account);
    }
    for (const Run& run : ledger.runs.withPendingIntents()) {
        if (m_context.rail.canPay(run) && covers(run) && dueAssetOf(ledger, run))
            withWork.insert(run.payer);
    }
    // A server keeps its locks between requests, or each would begin with a reading of history.
    std::erase_if(m_lanes, [&](const auto& entry) {
        const auto& [account, lane] = entry;
        const bool isKept = isServing() && m_context.rail.canPay(Run{.payer = account});
        return lane.isQuiet() && !withWork.contains(account) && !isKept;
    });
    for (const Address& account : withWork) {
        auto lock = m_lanes.contains(account) ? nullptr : LedgerLock::tryForAccount(ledger.path(), account);
        if (lock)
            m_lanes.try_emplace(account, m_context, account, std::move(lock),
                                [this](const Run& run) { return covers(run); });
    }
}

/// Whether this process or another is still going to move any of its payments.
bool Dispatcher::canProgress(const Run& run) const {
    const Ledger& ledger = m_context.ledger;
    if (ledger.transactions.hasLive(run.id))
        return m_context.rail.canSettle(run.payer) || m_lanes.contains(run.payer) ||
               LedgerLock::isHeldFor(ledger.path(), run.payer);
    if (!covers(run) || !dueAssetOf(ledger, run))
        return false;
    // A lane without the key is about to give up the lock, perhaps to a process that has the key.
    if (m_context.rail.canPay(run) || m_lanes.contains(run.payer))
        return true;
    const bool serverMayTakeIt =
        m_context.clock.now() < m_requestedAt + timeForServerToNotice && LedgerLock::isServed(ledger.path());
    return serverMayTakeIt || LedgerLock::isHeldFor(ledger.path(), run.payer);
}

bool Dispatcher::isFinished(const Caller& caller) const {
    if (!caller.hasLookedAgain || (caller.scope.goal == SendGoal::Serve && !caller.stoppedBy))
        return false;
    const bool isLast = m_callers.size() == 1;
    if (isLast && !m_lanes.empty())
        return false;
    const auto isRecovering = [](const auto& entry) { return entry.second.toRecover() > 0; };
    if (caller.scope.goal == SendGoal::Recover)
        return std::ranges::none_of(m_lanes, isRecovering);
    return std::ranges::none_of(caller.runs, [this](RunId id) { return canProgress(m_context.ledger.runs.get(id)); });
}

Reason Dispatcher::whyUnfinished(const Run& run) const {
    const Ledger& ledger = m_context.ledger;
    for (const Reason& reason : {obstacleTo(ledger, run), ledger.runs.whyAssetsArePaused(run.id)}) {
        if (!reason.isEmpty())
            return reason;
    }
    if (!m_context.rail.canSettle(run.payer))
        return codes::ordersNeedProvider(run.payer);
    const std::int64_t held = ledger.runs.totals(run.id).count(IntentState::Held);
    if (held > 0 && !ledger.intents.nextAssetOf(run))
        return codes::awaitsApproval(printable(run.name), codes::payments(counted(held)));
    if (run.trialLast && !ledger.intents.nextAssetOf(run))
        return codes::pausedAfterTrial();
    if (!m_context.rail.canPay(run))
        return codes::runNeedsKey(printable(run.name), run.signer());
    return codes::pausedOnRequest();
}

/// Says why payments are left, and records it where the run cannot go on without a person.
Reasons Dispatcher::close(const Caller& caller) {
    Ledger& ledger = m_context.ledger;
    Reasons obstacles;
    for (const RunId id : caller.runs) {
        if (ledger.runs.totals(id).open() == 0) {
            ledger.runs.resume(id, {});
            continue;
        }
        const Run run = ledger.runs.get(id);
        const Reason obstacle = whyUnfinished(run);
        // An approval lets a server go on by itself, which a pause would prevent.
        const bool awaitsApproval = codes::awaitsApproval.matches(obstacle);
        if (obstacleTo(ledger, run).isEmpty() && !ledger.intents.nextAssetOf(run) && !awaitsApproval)
            ledger.runs.pause(id, {.reason = obstacle});
        if (std::ranges::count(obstacles, obstacle) == 0)
            obstacles.push_back(obstacle);
    }
    return obstacles;
}

Task<> Dispatcher::keepLookingAgain(Caller& caller) {
    for (;;) {
        co_await m_context.rail.lookAgain();
        caller.hasLookedAgain = true;
        m_context.changed.notify();
        co_await m_context.clock.sleep(lookAgainInterval);
    }
}

/// Nobody watches a server, so it tries again by itself what the engine has paused. A simulation comes first, at no
/// fee. What a person has paused stays so.
Task<> Dispatcher::keepServing() {
    Ledger& ledger = m_context.ledger;
    // The first audit is at the start, so that an alert on its age has something to go by.
    std::optional<EventId> auditedUpTo;
    Instant nextAudit = m_context.clock.now();
    for (;;) {
        for (const Run& run : ledger.runs.withPendingIntents()) {
            if (run.kind == RunKind::Api && run.pausedBy.isEmpty() && isServing())
                ledger.runs.resume(run.id, {});
        }
        if (m_context.clock.now() >= nextAudit && auditedUpTo != ledger.events.last()) {
            ledger.audits.run(AuditTrigger::Api);
            auditedUpTo = ledger.events.last();
            nextAudit = m_context.clock.now() + serverAuditInterval;
        }
        co_await m_context.clock.sleep(serverRetryInterval);
    }
}

void Dispatcher::describe(EngineStatus& status) const {
    if (std::ranges::none_of(m_callers, &Caller::isConnected))
        return;
    const bool isDraining =
        std::ranges::all_of(m_callers, [](const Caller& each) { return each.stoppedBy.has_value(); });
    status.activity = isDraining ? Activity::Draining : Activity::Sending;
    for (const auto& [account, lane] : m_lanes) {
        const std::int64_t unsettled = m_context.rail.unsettled(account);
        status.inFlight += unsettled;
        if (lane.toRecover() == 0)
            continue;
        status.activity = Activity::Recovering;
        status.total += lane.toRecover();
        status.done += lane.toRecover() - unsettled;
    }
}

} // namespace landfall
