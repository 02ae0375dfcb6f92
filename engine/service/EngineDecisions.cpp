#include "engine/dispatch/Resolution.h"
#include "engine/domain/codes/DebtCodes.h"
#include "engine/domain/codes/DispatchCodes.h"
#include "engine/intake/Amending.h"
#include "engine/intake/Approving.h"
#include "engine/intake/Recovered.h"
#include "engine/rails/chain/ChainCheck.h"
#include "engine/rails/chain/Strays.h"
#include "engine/service/EngineParts.h"

// The commands of Engine that record what a person has decided, and the audits.

namespace landfall {

std::int64_t Engine::amend(Amendment amendment, const Selection& selection, const Act& act) {
    return landfall::amend(m_parts->ledger(), amendment, selection, act);
}

bool Engine::pause(RunId run, const Act& act) {
    RunStore& runs = m_parts->ledger().runs;
    // A server's run takes more payments at any time, so it can be paused while it has none.
    if (runs.totals(run).open() == 0 && runs.get(run).kind != RunKind::Api)
        return false;
    runs.pause(run, {act.actor, asLines({codes::pausedOnRequest(), act.reason})});
    return true;
}

void Engine::setDenyList(std::span<const DenyList::Entry> entries, const Act& act) {
    m_parts->ledger().denied.replace(entries, act);
}

std::optional<ApprovalId> Engine::changeControls(const std::function<void(Controls&)>& change, const Act& act) {
    return landfall::changeControls(m_parts->ledger(), change, act);
}

ApprovalStanding Engine::approve(const Approval& approval) {
    Database::Transaction write(m_parts->ledger().db);
    ApprovalStanding standing = landfall::approve(m_parts->ledger(), approval);
    write.commit();
    return standing;
}

ApprovalStanding Engine::turnDown(ApprovalId request, ApprovalState state, const Act& act) {
    Database::Transaction write(m_parts->ledger().db);
    ApprovalStanding standing = landfall::turnDown(m_parts->ledger(), request, state, act);
    write.commit();
    return standing;
}

void Engine::stopSigning(const Act& act) {
    m_parts->ledger().controls.stopSigning(act);
}

void Engine::startSigning(const Act& act) {
    m_parts->ledger().controls.startSigning(act);
}

Task<Finding> Engine::investigate(Signature signature) {
    Witnesses witness(m_parts->connection, m_parts->ledger(), m_parts->provider);
    const std::vector<TransactionRecord> records(1, ledger().transactions.named(signature));
    const std::vector<Finding> findings = co_await witness.investigate(records);
    co_return findings.front();
}

Task<Settlement> Engine::resolve(Signature signature, Verdict verdict, Decision decision, std::optional<Version> seen) {
    Witnesses witness(m_parts->connection, m_parts->ledger(), m_parts->provider);
    const Task<Settlement> task =
        landfall::resolve(witness, m_parts->ledger(), signature, verdict, std::move(decision), seen);
    Settlement settlement = co_await task;
    co_return settlement;
}

Task<> Engine::clear(Address account, Decision decision) {
    Witnesses witness(m_parts->connection, m_parts->ledger(), m_parts->provider);
    const Task<> task = clearQuarantine(witness, m_parts->ledger(), account, std::move(decision));
    co_await task;
}

Audit Engine::audit() {
    return m_parts->ledger().audits.run(AuditTrigger::Request);
}

Task<ChainAudit> Engine::auditChain(bool provesAgain) {
    Ledger& opened = m_parts->ledger();
    co_await connect();
    // A backup may be older than an account's first payment.
    for (const auto& [account, signer] : m_parts->signers)
        opened.payers.add(account);
    const auto checking = m_parts->beginCheck();
    ChainAudit result = co_await checkAgainstChain(m_parts->connection, m_parts->history, opened, provesAgain);
    co_return result;
}

Audit Engine::recordStrays(const ChainAudit& found, const Act& act) {
    Ledger& opened = m_parts->ledger();
    Database::Transaction write(opened.db);
    landfall::recordStrays(opened, found.strays, act);
    creditNamedDebts(opened, {.reason = codes::matchedByMarker()});
    reviewWaitingRuns(opened);
    opened.intents.revise();
    write.commit();
    // A stray may have paid what was paid again since.
    return opened.audits.run(AuditTrigger::Chain, std::ssize(found.unverified) + std::ssize(found.mismatches));
}

void Engine::matchRecovered(std::span<const Match> matches, const Decision& decision) {
    landfall::matchRecovered(m_parts->ledger(), matches, actOf(decision));
}

void Engine::dismissRecovered(std::span<const IntentId> recovered, const Decision& decision) {
    landfall::dismissRecovered(m_parts->ledger(), recovered, actOf(decision));
}

} // namespace landfall
