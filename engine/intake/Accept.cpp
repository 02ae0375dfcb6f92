#include "engine/domain/codes/DebtCodes.h"
#include "engine/intake/Planner.h"

namespace landfall {
namespace {

void requireCurrent(bool isCurrent) {
    if (!isCurrent)
        throw PlanOutdated(codes::planOutdated());
}

void changeEarlierIntents(Ledger& ledger, const Plan& plan, RunId run, const QString& actor) {
    for (const Intent& intent : plan.removed)
        requireCurrent(ledger.intents.cancel(intent, Withdrawal::Removed, {actor, codes::rowGone(plan.fileName)}));
    for (const Intent& intent : plan.replaced)
        requireCurrent(ledger.intents.cancel(intent, Withdrawal::Replaced, {actor, codes::rowReplaced(plan.run.name)}));
    for (const auto& [row, intent] : plan.claimed) {
        const Payment payment = plan.payment(row);
        requireCurrent(ledger.intents.claim(intent, run, payment.line.value_or(0), payment.reference));
    }
    for (const auto& [row, intent] : plan.redated) {
        const Timestamp notAfter = *plan.file.rows[row].notAfter;
        requireCurrent(ledger.intents.setDeadline(intent, notAfter));
        ledger.events.append(EventKind::Imported, {.run = run, .intent = intent.id},
                             {actor, codes::deadlineChanged(notAfter)});
    }
}

} // namespace

RunId acceptPlan(Ledger& ledger, const Plan& plan, const QString& actor) {
    const std::int64_t added = plan.count(std::nullopt);
    Database::Transaction write(ledger.db);
    requireCurrent(ledger.intents.revision() == plan.revision && ledger.identity().genesis == plan.genesis &&
                   !(added > 0 && ledger.quarantines.holds(plan.run.payer)));
    const RunId run = ledger.runs.put(plan.run);
    if (added > 0)
        ledger.runs.awaitRequest(run);
    changeEarlierIntents(ledger, plan, run, actor);
    for (std::size_t row = 0; row < plan.rows.size(); ++row) {
        if (!plan.rows[row].earlier)
            ledger.intents.add(run, plan.payment(row));
    }
    if (added > 0 || !plan.removed.empty() || !plan.claimed.empty() || !plan.redated.empty()) {
        const auto& imported = plan.run.allowRepeat ? codes::importedWithRepeats : codes::imported;
        ledger.events.append(EventKind::Imported, {run}, {actor, imported(plan.fileName, added, plan.removed.size())});
        ledger.intents.revise();
    }
    write.commit();
    return run;
}

} // namespace landfall
