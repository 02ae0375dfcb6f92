#include "engine/intake/Amending.h"

#include "engine/domain/References.h"
#include "engine/domain/codes/DebtCodes.h"
#include "engine/domain/codes/LedgerCodes.h"
#include "engine/intake/Policies.h"
#include "engine/intake/Recovered.h"

#include <set>

namespace landfall {
namespace {

/// What was cancelled singly, or left its file, comes back only when it is asked for by its id.
std::vector<Intent> amendableIn(const Ledger& ledger, Amendment amendment, RunId run) {
    std::vector<Intent> intents;
    for (const IntentState state :
         {IntentState::Held, IntentState::Pending, IntentState::Failed, IntentState::Cancelled}) {
        ledger.intents.forEach(run, state, [&](const Intent& intent) {
            if (appliesTo(amendment, intent) && intent.withdrawal.value_or(Withdrawal::WithRun) == Withdrawal::WithRun)
                intents.push_back(intent);
        });
    }
    return intents;
}

std::vector<Intent> amendableAmong(const Ledger& ledger, Amendment amendment, std::span<const ChosenPayment> chosen) {
    std::vector<Intent> intents;
    std::set<IntentId> taken;
    for (const auto& [id, seen] : chosen) {
        const auto intent = ledger.intents.find(id);
        if (!intent)
            throw Refusal(codes::noSuchPayment(id));
        if (seen && *seen != intent->version)
            throw Refusal(codes::paymentChangedSinceSeen(id));
        // Cancelling twice is harmless, and keeps a retry of the whole run from bringing the payment back.
        const bool isCancelledAgain = amendment == Amendment::Cancel && appliesTo(Amendment::Retry, *intent);
        if (!appliesTo(amendment, *intent) && !isCancelledAgain) {
            const auto& rule =
                amendment == Amendment::Retry ? codes::onlyFailedCanBeRetried : codes::onlyOpenCanBeCancelled;
            throw Refusal(codes::paymentInWrongState(id, nameOf(intent->state), rule()));
        }
        if (taken.insert(id).second)
            intents.push_back(*intent);
    }
    return intents;
}

/// Whether paying the intent now would pay again what the other one pays.
bool isSameDebt(const Intent& intent, const Run& run, const Intent& other) {
    const bool isLater = other.id > intent.id;
    if ((isLater ? other : intent).payment.separate && other.run != intent.run)
        return false;
    const bool sharesItsReference = sharesReference(intent.payment, other.payment);
    // A row that left its file was corrected by the one that came in under its reference.
    if (other.run == intent.run)
        return isLater && sharesItsReference && intent.withdrawal == Withdrawal::Removed;
    if (sharesItsReference && run.hasInvoices.value_or(isLater))
        return true;
    // The intent's own plan has already shown the equal rows that were paid before it.
    return repeats(intent.payment, other.payment) && (isLater || other.state != IntentState::Paid);
}

/// The checks that a new row would get.
void checkRetry(const Ledger& ledger, std::span<const Intent> intents) {
    std::map<RunId, Run> runs;
    for (const Run& run : ledger.runs.all())
        runs[run.id] = run;
    std::set<TransactionId> onPersonsWord;
    for (const TransactionRecord& record : ledger.transactions.needingLastLook())
        onPersonsWord.insert(record.id);
    std::set<IntentId> chosen;
    std::map<Address, std::vector<const Intent*>> byRecipient;
    for (const Intent& intent : intents) {
        const RunKind kind = runs.at(intent.run).kind;
        if (!allowsRetry(kind))
            throw Refusal(kind == RunKind::Api ? codes::retryThroughApi(intent.id)
                                               : codes::retryOfRecovered(intent.id));
        chosen.insert(intent.id);
        if (!intent.payment.isCall())
            byRecipient[intent.payment.recipient].push_back(&intent);
    }

    // Recovered payments have a rule of their own, which makes the run wait.
    const auto paysNothing = [&](const Intent& other) {
        const bool mayHaveBeenSent = other.transaction && onPersonsWord.contains(*other.transaction);
        const bool isOver = other.state == IntentState::Failed || other.state == IntentState::Cancelled;
        return runs.at(other.run).kind == RunKind::Recovered ||
               (isOver && !mayHaveBeenSent && !chosen.contains(other.id));
    };
    for (const auto& [recipient, retried] : byRecipient) {
        std::vector<Intent> others = ledger.intents.to(recipient);
        std::erase_if(others, paysNothing);
        for (const Intent* intent : retried) {
            const auto isItsDebt = [&](const Intent& other) {
                return isSameDebt(*intent, runs.at(intent->run), other);
            };
            const auto same = std::ranges::find_if(others, isItsDebt);
            if (same != others.end())
                throw Refusal(codes::retryWouldRepeat(intent->id, same->id, printable(runs.at(same->run).name)));
        }
    }
}

void admitRetried(Ledger& ledger, std::span<const Intent> intents, const QString& actor) {
    std::map<RunId, std::vector<IntentId>> byRun;
    for (const Intent& intent : intents)
        byRun[intent.run].push_back(intent.id);
    for (const auto& [run, ids] : byRun)
        admitUnderPolicies(ledger, run, ids, actor);
}

} // namespace

std::vector<Intent> paymentsToAmend(const Ledger& ledger, Amendment amendment, const Selection& selection) {
    const RunId* run = std::get_if<RunId>(&selection);
    std::vector<Intent> intents =
        run ? amendableIn(ledger, amendment, *run)
            : amendableAmong(ledger, amendment, std::get<std::vector<ChosenPayment>>(selection));
    if (amendment == Amendment::Retry)
        checkRetry(ledger, intents);
    return intents;
}

std::int64_t amend(Ledger& ledger, Amendment amendment, const Selection& selection, const Act& act) {
    Database::Transaction write(ledger.db);
    const std::vector<Intent> intents = paymentsToAmend(ledger, amendment, selection);
    const Withdrawal withdrawal = std::holds_alternative<RunId>(selection) ? Withdrawal::WithRun : Withdrawal::Singly;
    for (const Intent& intent : intents) {
        if (amendment == Amendment::Retry)
            ledger.runs.awaitRequest(intent.run);
        const bool changed = amendment == Amendment::Retry ? ledger.intents.retry(intent, act)
                                                           : ledger.intents.cancel(intent, withdrawal, act);
        require(changed, "a payment that was read in this commit has not changed");
    }
    if (amendment == Amendment::Retry)
        admitRetried(ledger, intents, act.actor);
    if (!intents.empty())
        ledger.intents.revise();
    reviewWaitingRuns(ledger);
    write.commit();
    return std::ssize(intents);
}

} // namespace landfall
