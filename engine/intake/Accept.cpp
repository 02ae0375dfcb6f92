#include "engine/intake/Planner.h"

namespace landfall {
namespace {

void requireCurrent(bool isCurrent) {
    if (!isCurrent)
        throw Refusal(
            Text::tr("The ledger has changed since this plan was made, so nothing was stored. Check the file again."));
}

void changeEarlierIntents(Ledger& ledger, const Plan& plan, RunId run, const QString& actor) {
    for (const Intent& intent : plan.removed)
        requireCurrent(ledger.intents.cancel(intent, Withdrawal::Removed,
                                             {actor, fill(Text::tr("its row is gone from %1"), plan.fileName)}));
    for (const Intent& intent : plan.replaced)
        requireCurrent(
            ledger.intents.cancel(intent, Withdrawal::Replaced,
                                  {actor, fill(Text::tr("a row of the run \"%1\" took its place"), plan.run.name)}));
    for (const auto& [row, intent] : plan.claimed) {
        const Payment payment = plan.payment(row);
        requireCurrent(ledger.intents.claim(intent, run, payment.line.value_or(0), payment.reference));
    }
    for (const auto& [row, intent] : plan.redated) {
        const Timestamp notAfter = *plan.file.rows[row].notAfter;
        requireCurrent(ledger.intents.setDeadline(intent, notAfter));
        ledger.events.append(EventKind::Imported, {.run = run, .intent = intent.id},
                             {actor, fill(Text::tr("its deadline is now %1"), notAfter)});
    }
}

} // namespace

RunId acceptPlan(Ledger& ledger, const Plan& plan, const QString& actor) {
    const std::int64_t added = plan.count(std::nullopt);
    Database::Transaction write(ledger.db);
    requireCurrent(ledger.intents.revision() == plan.revision &&
                   !(added > 0 && ledger.quarantines.holds(plan.run.payer)));
    const RunId run = ledger.runs.put(plan.run);
    changeEarlierIntents(ledger, plan, run, actor);
    for (std::size_t row = 0; row < plan.rows.size(); ++row) {
        if (!plan.rows[row].earlier)
            ledger.intents.add(run, plan.payment(row));
    }
    if (added > 0 || !plan.removed.empty() || !plan.claimed.empty() || !plan.redated.empty()) {
        const QString repeats = plan.run.allowRepeat ? Text::tr(", repeats allowed") : QString();
        ledger.events.append(
            EventKind::Imported, {run},
            {actor, fill(Text::tr("%1: %2 new, %3 withdrawn%4"), plan.fileName, added, plan.removed.size(), repeats)});
        ledger.intents.revise();
    }
    write.commit();
    return run;
}

} // namespace landfall
