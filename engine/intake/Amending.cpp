#include "engine/intake/Amending.h"

#include "engine/domain/codes/DebtCodes.h"
#include "engine/domain/codes/LedgerCodes.h"
#include "engine/intake/Policies.h"
#include "engine/intake/Recovered.h"
#include "engine/intake/Retries.h"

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
    const Withdrawal asked = std::holds_alternative<RunId>(selection) ? Withdrawal::WithRun : Withdrawal::Singly;
    for (const Intent& intent : intents) {
        // Cancelling it again must not hide that it left its file, which a retry goes by.
        const Withdrawal withdrawal = intent.hasLeftItsFile() ? *intent.withdrawal : asked;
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
