#include "engine/intake/OwnRun.h"

#include "engine/domain/Amendments.h"
#include "engine/domain/codes/DebtCodes.h"
#include "engine/domain/codes/Money.h"
#include "engine/intake/Amounts.h"
#include "engine/intake/FreeRows.h"
#include "engine/intake/Recovered.h"
#include "engine/intake/RowIndex.h"
#include "engine/solana/SolanaCodes.h"

namespace landfall {
namespace {

/// Where more are gone it is another file, and a list of them all would bury the remedy.
constexpr std::int64_t goneRowsNamed = 20;
/// Among equal rows, those that the file still has are taken to be the ones that are furthest along.
constexpr std::array furthestFirst{IntentState::Paid,     IntentState::InFlight, IntentState::Unknown,
                                   IntentState::Pending,  IntentState::Held,     IntentState::Failed,
                                   IntentState::Cancelled};

/// A row that waits for an approval is still to be sent, and needs its money.
IntentState stateInPlan(const Intent& intent) {
    return isUnsent(intent.state) ? IntentState::Pending : intent.state;
}

/// Such an intent stands only for the very row that it was stored from. If that row now has another memo, say, or
/// another fee on top, it is stored anew, so that what is paid is what the plan shows.
bool givesWayToChanges(const Intent& intent) {
    return isUnsent(intent.state) || intent.hasLeftItsFile();
}

/// A failed row's memo may be what was corrected, and a retry would send the old one.
bool outlastsChanges(const Intent& intent) {
    return !givesWayToChanges(intent) && intent.state != IntentState::Failed;
}

/// What a row must pay to stand for this intent.
Payment paymentToMatch(const Plan& plan, const Intent& intent) {
    return givesWayToChanges(intent) ? intent.payment : asPlanned(plan, intent.payment);
}

void noteCancelled(Draft& draft, std::int64_t line, const Intent& intent) {
    if (intent.withdrawal == Withdrawal::Corrected)
        draft.plan.returned.push_back(intent);
    const bool wasReplaced = intent.withdrawal == Withdrawal::Replaced;
    draft.warn(line, Concern::Run, wasReplaced ? codes::rowWasReplaced() : codes::rowWasCancelled(intent.id));
}

void pairRow(Draft& draft, std::size_t row, const Intent& intent) {
    const Payment& payment = intent.payment;
    const PayoutRow& source = draft.plan.file.rows[row];
    PlannedRow& planned = draft.plan.rows[row];
    planned.earlier = stateInPlan(intent);
    if (!draft.recovered.empty())
        draft.intentOfRow[row] = intent.id;
    if (payment.destination) {
        draft.plan.tokenAccounts[row] = payment.destination->account;
        planned.createsAccount = payment.destination->create;
        planned.needsMemo = payment.destination->needsMemo;
    }
    if (intent.state == IntentState::Cancelled)
        noteCancelled(draft, source.line, intent);
    if (payment.memo != source.memo)
        draft.warn(source.line, Concern::Run, codes::memoChanged());
    if (appliesTo(Amendment::Cancel, intent) && payment.notAfter != source.notAfter && source.notAfter)
        draft.plan.redated.emplace_back(row, intent);
}

/// Any row that has come may be the correction of any that has gone.
Withdrawal withdrawalOfGoneRows(const Plan& plan) {
    const bool hasGained = plan.count(std::nullopt) > 0 || !plan.returned.empty() || !plan.claimed.empty();
    return hasGained ? Withdrawal::Corrected : Withdrawal::Removed;
}

/// False for an intent that is paid or unsettled, and so cannot be withdrawn.
bool withdraw(Draft& draft, const Intent& intent) {
    if (intent.state == IntentState::Paid || draft.mayHaveBeenSent(intent))
        return false;
    const bool isPastRetry = intent.withdrawal == Withdrawal::Replaced || intent.withdrawal == Withdrawal::Corrected;
    if (intent.state != IntentState::Cancelled)
        draft.plan.removed.push_back(intent);
    else if (!isPastRetry && intent.withdrawal != draft.plan.withdrawal)
        draft.plan.forgotten.push_back(intent);
    return true;
}

Reason standingOfGone(const Intent& intent) {
    return intent.state == IntentState::Paid ? codes::standingPaid() : codes::standingUnsettled();
}

void noteGoneRows(Draft& draft, std::span<const IntentId> gone) {
    draft.plan.withdrawal = withdrawalOfGoneRows(draft.plan);
    std::int64_t refused = 0;
    for (const IntentId id : gone) {
        const Intent intent = draft.ledger.intents.find(id).value();
        if (withdraw(draft, intent))
            continue;
        ++refused;
        const Payment& payment = intent.payment;
        if (refused <= goneRowsNamed)
            draft.problem(
                payment.line.value_or(0), Concern::Run,
                codes::sentRowGone(money(payment.asset, payment.amount), payment.recipient, standingOfGone(intent)));
    }
    if (refused > goneRowsNamed)
        draft.problem(0, Concern::Run,
                      codes::manyRowsGone(codes::rows(counted(refused)), printable(draft.plan.run.name)));
}

/// Pairs what it can of these intents with rows, and leaves the others in the list.
void pairWhere(Draft& draft, std::vector<IntentId>& ids,
               const std::function<std::optional<std::size_t>(const Intent&, const Payment&)>& takeRow) {
    std::vector<IntentId> left;
    for (const IntentId id : ids) {
        const Intent intent = draft.ledger.intents.find(id).value();
        if (const auto row = takeRow(intent, paymentToMatch(draft.plan, intent)))
            pairRow(draft, *row, intent);
        else
            left.push_back(id);
    }
    ids = std::move(left);
}

/// Gives the intents that found no row. The closest matches go first, so that a looser one takes no row from them.
std::vector<IntentId> pairRows(Draft& draft) {
    std::vector<IntentId> gone;
    FreeRows freeRows(draft);
    for (const IntentState state : furthestFirst) {
        draft.ledger.intents.forEach(draft.earlierRun->id, state, [&](const Intent& intent) {
            const Payment payment = paymentToMatch(draft.plan, intent);
            if (const auto row = freeRows.takeWithMemo(rowsLike(draft, payment), payment.memo))
                pairRow(draft, *row, intent);
            else
                gone.push_back(intent.id);
        });
    }
    // Another memo, or a reference that a spreadsheet has rewritten, makes no new debt.
    pairWhere(draft, gone, [&](const Intent& intent, const Payment& payment) {
        const bool mayMatch = !payment.reference.isEmpty() && outlastsChanges(intent);
        return mayMatch ? freeRows.takeWithReference(rowsPaying(draft, payment), payment.reference) : std::nullopt;
    });
    // The run may have been stored before its column of references was read as one.
    pairWhere(draft, gone, [&](const Intent&, const Payment& payment) {
        const bool mayMatch = payment.reference.isEmpty();
        return mayMatch ? freeRows.takeWithMemo(rowsPaying(draft, payment), payment.memo) : std::nullopt;
    });
    pairWhere(draft, gone, [&](const Intent& intent, const Payment& payment) {
        const bool mayMatch = payment.reference.isEmpty() && outlastsChanges(intent);
        return mayMatch ? freeRows.take(rowsPaying(draft, payment)) : std::nullopt;
    });
    return gone;
}

void matchStoredCall(Draft& draft, std::size_t row, const Intent& earlier) {
    Plan& plan = draft.plan;
    const InstructionRow& call = plan.calls[row];
    plan.rows[row] = {.earlier = stateInPlan(earlier), .valid = earlier.payment.call == encodeCall(call.call)};
    if (!plan.rows[row].valid)
        draft.problem(call.line, Concern::Repeat, codes::referenceTaken(printable(call.reference), earlier.id));
    else if (earlier.state == IntentState::Cancelled)
        noteCancelled(draft, call.line, earlier);
    else if (earlier.run != plan.run.id && earlier.state != IntentState::Paid)
        draft.warn(call.line, Concern::Run,
                   codes::callInAnotherRun(earlier.id, printable(draft.ledger.runs.get(earlier.run).name),
                                           nameOf(earlier.state)));
}

void matchRecoveredCall(Draft& draft, std::size_t row) {
    Plan& plan = draft.plan;
    const InstructionRow& call = plan.calls[row];
    const auto recovered = draft.ledger.recovered.withTag(draft.ledger.identity().tagOfCall(call.reference));
    if (!recovered)
        return;
    if (leavesSameTrace(recovered->intent.payment, plan.payment(row))) {
        plan.rows[row].earlier = IntentState::Paid;
        plan.claimed.push_back({row, *recovered});
    } else {
        plan.rows[row].valid = false;
        draft.problem(call.line, Concern::Repeat,
                      codes::referenceTaken(printable(call.reference), recovered->intent.id));
    }
}

/// A call that has run may leave the file, since its reference keeps it from ever running again.
void withdrawGoneCalls(Draft& draft) {
    draft.plan.withdrawal = withdrawalOfGoneRows(draft.plan);
    std::set<QString> references;
    for (const InstructionRow& call : draft.plan.calls)
        references.insert(call.reference);
    for (const IntentState state : std::span(furthestFirst).subspan(1)) {
        draft.ledger.intents.forEach(draft.earlierRun->id, state, [&](const Intent& intent) {
            if (!references.contains(intent.payment.reference) && !withdraw(draft, intent))
                draft.problem(0, Concern::Run, codes::unsettledCallGone(printable(intent.payment.reference)));
        });
    }
}

} // namespace

bool checkRunName(Draft& draft) {
    if (!draft.options.run.trimmed().isEmpty())
        return true;
    const Run& run = draft.plan.run;
    std::optional<Timestamp> lastActive;
    if (draft.earlierRun)
        lastActive = draft.ledger.runs.lastActiveAt(run.id);
    const Tag tag = draft.ledger.identity().tagOfRun(run.name);
    for (const RecoveredPayment& payment : draft.recovered) {
        if (payment.name.run == tag)
            lastActive = std::max(lastActive, std::optional(payment.paidAt));
    }
    if (!lastActive || draft.plan.madeAt - *lastActive <= runNameGoesStaleAfter)
        return true;
    draft.problem(0, Concern::Run, codes::runNameIsStale(printable(run.name), *lastActive));
    return false;
}

void matchOwnRun(Draft& draft) {
    if (!draft.earlierRun)
        return;
    // With bad lines, a row may only seem to be gone.
    const bool isWhole = draft.plan.problems.empty();
    const std::vector<IntentId> gone = pairRows(draft);
    if (isWhole)
        noteGoneRows(draft, gone);
}

void matchCalls(Draft& draft) {
    Plan& plan = draft.plan;
    const bool isWhole = plan.problems.empty();
    plan.rows.resize(plan.calls.size());
    for (std::size_t row = 0; row < plan.calls.size(); ++row) {
        if (const auto earlier = draft.ledger.intents.findCall(plan.calls[row].reference))
            matchStoredCall(draft, row, *earlier);
        else
            matchRecoveredCall(draft, row);
    }
    if (!draft.earlierRun || !isWhole)
        return;
    withdrawGoneCalls(draft);
    // Next month's file under the same name must not withdraw what last month's still owes.
    if (!plan.removed.empty())
        checkRunName(draft);
}

} // namespace landfall
