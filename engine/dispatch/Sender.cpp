#include "engine/dispatch/Sender.h"

#include "engine/domain/codes/DispatchCodes.h"
#include "engine/rails/chain/History.h"
#include "engine/rails/chain/SecondLook.h"

namespace landfall {
namespace {

constexpr std::size_t largestBatchSize = 32;
/// Signed bytes should wait no longer than this for the rate limit.
constexpr Duration signingHorizon = 200ms;
/// Also how soon another process's changes are noticed.
constexpr Duration idleWait = 250ms;

} // namespace

Sender::Sender(Connection& connection, Ledger& ledger, const Signers& signers)
    : m_connection(connection), m_ledger(ledger), m_signers(signers), m_changed(connection.clock),
      m_patience(connection), m_builder(connection, ledger), m_tracker(connection, ledger, m_patience, m_changed) {}

void Sender::widen(const SendScope& scope) {
    if (scope.first == 0)
        return;
    m_everyRun = m_everyRun || (!scope.run && !scope.serve);
    if (scope.serve && !std::exchange(m_serving, true))
        m_background.add(keepServing());
    m_pausing = false;
    const std::vector<Run> runs = scope.run ? std::vector{m_ledger.runs.get(*scope.run)} : m_ledger.runs.all();
    for (const Run& run : runs) {
        if (!scope.run && scope.serve && run.kind != RunKind::Api)
            continue;
        m_runs[run.id] = {.chosen = true,
                          .last = scope.first ? m_ledger.intents.nth(run.id, *scope.first) : std::nullopt};
        if (!run.pauseReason.isEmpty())
            m_ledger.runs.resume(run.id, {});
    }
    wake();
}

void Sender::pause() {
    m_pausing = true;
    wake();
}

void Sender::wake() {
    m_hasNews = true;
    m_changed.notify();
}

bool Sender::covers(const Run& run) const {
    return m_everyRun || (m_serving && run.kind == RunKind::Api) ||
           (m_runs.contains(run.id) && m_runs.at(run.id).chosen);
}

void Sender::describe(EngineStatus& status) const {
    status.inFlight = static_cast<std::int64_t>(m_tracker.size());
    status.activity = m_toRecover > 0 ? Activity::Recovering : m_pausing ? Activity::Draining : Activity::Sending;
    status.total = m_toRecover;
    status.done = m_toRecover > 0 ? m_toRecover - status.inFlight : 0;
}

Task<SendResult> Sender::run(AuditTrigger trigger) {
    for (TransactionRecord& record : m_ledger.transactions.live()) {
        m_tracker.recover(std::move(record));
        ++m_toRecover;
    }
    m_background.add(keepLookingForUnknown());
    for (;;) {
        m_tracker.rethrow();
        m_background.rethrow();
        const bool wasQuiet = m_tracker.size() == 0 && m_lookedForUnknown;
        m_hasNews = false;
        if (wasQuiet)
            m_toRecover = 0;
        Step step = Step::Nothing;
        if (m_toRecover == 0 && !m_pausing)
            step = co_await signRound();
        if (wasQuiet && step == Step::Nothing && !m_hasNews && (m_pausing || !m_serving))
            break;
        if (step == Step::Progress)
            m_changed.notify();
        co_await m_changed.wait(idleWait);
    }
    m_tracker.finish();
    SendResult result{closeRuns()};
    result.audit = m_ledger.audits.run(trigger);
    co_return result;
}

Task<Sender::Step> Sender::signRound() {
    std::vector<Run> runs = m_ledger.runs.withPendingIntents();
    // Runs take turns, so that a large one does not hold up a small one.
    std::ranges::rotate(runs, std::ranges::upper_bound(runs, m_lastServed, {}, &Run::id));
    Step best = Step::Nothing;
    for (const Run& run : runs) {
        if (!covers(run))
            continue;
        const Step step = co_await advance(run);
        best = std::max(best, step);
        if (step == Step::Progress) {
            m_lastServed = run.id;
            break;
        }
    }
    co_return best;
}

bool Sender::hasDueIntents(const Run& run, const RunState& state) const {
    const std::vector<Intent> next = m_ledger.intents.inState(run.id, IntentState::Pending, 1);
    return !next.empty() && (!state.last || next.front().id <= *state.last);
}

Task<Sender::Step> Sender::advance(Run run) {
    RunState& state = m_runs[run.id];
    if (m_ledger.quarantines.holds(run.payer)) {
        state.historyRead = false;
        co_return Step::Nothing;
    }
    if (!run.pauseReason.isEmpty() || !state.obstacle.isEmpty() || !m_signers.contains(run.payer) ||
        !hasDueIntents(run, state))
        co_return Step::Nothing;
    if (m_connection.clock.now() < state.nextTry || m_tracker.isFailing(run.payer) || room() == 0)
        co_return Step::Waiting;

    const Duration begun = m_patience.now();
    try {
        const Step step = co_await tryToSign(run, state);
        state.silentSince.reset();
        co_return step;
    } catch (const NoAnswer& silence) {
        state.nextTry = m_connection.clock.now() + idleWait;
        if (!state.silentSince)
            m_connection.warn(silence.reason());
        state.silentSince = state.silentSince.value_or(begun);
        if (m_patience.ranOutSince(state.silentSince))
            state.obstacle = silence.reason();
    }
    co_return Step::Waiting;
}

Task<Sender::Step> Sender::tryToSign(Run run, RunState& state) {
    std::vector<TransactionRecord> doubted = m_ledger.transactions.needingLastLook();
    std::erase_if(doubted, [&](const TransactionRecord& record) { return record.payer != run.payer; });
    if (!doubted.empty()) {
        const bool conclusive = co_await takeLastLook(m_connection, m_ledger, doubted);
        if (!conclusive)
            throw NoAnswer(codes::lastLookInconclusive());
        state.nextTry = m_connection.clock.now() + m_connection.position.slots(4);
        co_return Step::Waiting;
    }
    if (!state.historyRead) {
        state.historyRead = co_await checkHistory(run, state);
        co_return Step::Progress;
    }
    if (std::exchange(m_failuresSeen, m_tracker.failedCount()) != m_tracker.failedCount())
        m_builder.forgetSimulations();

    const Task<Builder::Batch> preparing = m_builder.prepare(run, room(), state.last);
    Builder::Batch batch = co_await preparing;
    // Much may have happened while the endpoints answered.
    m_tracker.rethrow();
    if (m_pausing || m_ledger.quarantines.holds(run.payer) || !m_ledger.runs.get(run.id).pauseReason.isEmpty() ||
        m_tracker.isFailing(run.payer))
        co_return Step::Progress;
    const std::vector<NewTransaction> transactions = m_builder.sign(std::move(batch), run, *m_signers.at(run.payer));
    if (auto saved = m_ledger.transactions.save(transactions)) {
        for (std::size_t i = 0; i < transactions.size(); ++i)
            m_tracker.launch(transactions[i].record, std::move((*saved)[i]));
    }
    co_return Step::Progress;
}

Task<bool> Sender::checkHistory(const Run& run, RunState& state) {
    const bool isFile = run.kind != RunKind::Api && !run.allowRepeat;
    const HistoryQuery query{run.payer, isFile ? run.fingerprint : QString(), false, 2s};
    const HistoryScan scan = co_await scanHistory(m_connection, m_ledger, query);
    if (!scan.warning.isEmpty())
        m_connection.warn(scan.warning);
    if (!scan.strays.empty())
        m_ledger.quarantines.holdForStrays(run.payer, scan.straySignatures());
    else if (!scan.paidElsewhere.isEmpty())
        m_ledger.runs.pause(run.id, {.reason = state.obstacle = scan.paidElsewhere});
    co_return scan.strays.empty() && scan.paidElsewhere.isEmpty();
}

/// How many transactions to sign now. It waits for half a batch, since each batch costs a sync of the disk.
std::size_t Sender::room() const {
    const auto allowance = static_cast<std::size_t>(m_connection.rpc.sendAllowanceWithin(signingHorizon));
    const std::size_t batch = std::clamp<std::size_t>(allowance, 1, largestBatchSize);
    const auto queued = static_cast<std::size_t>(m_connection.rpc.queuedSends());
    const auto most = static_cast<std::size_t>(m_connection.settings.maxInFlight);
    if (2 * queued > batch || m_tracker.size() >= most)
        return 0;
    return std::min({batch - queued, most - m_tracker.size(), m_tracker.sendWindow()});
}

Task<> Sender::keepLookingForUnknown() {
    for (;;) {
        co_await lookForUnknown(m_connection, m_ledger);
        m_lookedForUnknown = true;
        wake();
        co_await m_connection.clock.sleep(15s);
    }
}

/// Nobody can resume a server's runs by hand, so it tries them again itself. A simulation comes first, at no fee.
Task<> Sender::keepServing() {
    constexpr int roundsPerAudit = 20;
    std::int64_t audited = 0;
    for (int round = 1;; ++round) {
        co_await m_connection.clock.sleep(30s);
        for (const Run& run : m_ledger.runs.withPendingIntents()) {
            if (run.kind != RunKind::Api || m_pausing)
                continue;
            m_runs[run.id].obstacle = {};
            m_ledger.runs.resume(run.id, {});
        }
        if (round % roundsPerAudit == 0 && std::exchange(audited, m_tracker.settledCount()) != m_tracker.settledCount())
            m_ledger.audits.run(AuditTrigger::Api);
    }
}

/// Records the pauses that were asked for, and says why payments are left.
Reasons Sender::closeRuns() {
    Reasons obstacles;
    for (const Run& run : m_ledger.runs.all()) {
        if (!covers(run))
            continue;
        const RunState& state = m_runs[run.id];
        if (m_ledger.runs.totals(run.id).open() == 0) {
            m_ledger.runs.resume(run.id, {});
        } else if (m_ledger.quarantines.holds(run.payer)) {
            obstacles.push_back(codes::payerQuarantined(run.payer));
        } else if (!run.pauseReason.isEmpty()) {
            obstacles.push_back(run.pauseReason);
        } else if (!m_signers.contains(run.payer)) {
            obstacles.push_back(codes::runNeedsKey(printable(run.name), run.payer));
        } else if (!state.obstacle.isEmpty()) {
            obstacles.push_back(state.obstacle);
        } else {
            obstacles.push_back((m_pausing ? codes::pausedOnRequest() : codes::pausedAfterTrial()));
            m_ledger.runs.pause(run.id, {.reason = obstacles.back()});
        }
    }

    return obstacles;
}

} // namespace landfall
