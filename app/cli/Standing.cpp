#include "app/cli/Standing.h"

#include "app/cli/Recoveries.h"
#include "app/cli/Terminal.h"
#include "engine/domain/Amendments.h"
#include "engine/text/Words.h"

#include <algorithm>

namespace landfall::cli {
namespace {

constexpr int failuresShown = 10;

bool hasOpenPayments(const RunStanding& standing) {
    return standing.totals.open() > 0;
}

bool hasFailures(const RunStanding& standing) {
    return standing.totals.count(IntentState::Failed) > 0;
}

bool mayBeRetried(const RunStanding& standing) {
    return hasFailures(standing) && allowsRetry(standing.run.kind);
}

QString purposeOfResuming(const Run& run) {
    const QString name = printable(run.name);
    if (run.trialLast)
        return fill("To end the trial of %1", name);
    if (!run.pausedBy.isEmpty())
        return fill("To resume %1, which %2 paused", name, printable(run.pausedBy));
    return fill("To carry on with %1", name);
}

void printFailures(const Ledger& ledger, const RunStanding& standing) {
    print("\nFailed, and not paid:");
    Reason shownReason;
    for (const Intent& intent : ledger.intents.inState(standing.run.id, IntentState::Failed, failuresShown)) {
        if (intent.error != shownReason)
            print(fill("  Why: %1", printable(toText(intent.error), 400)));
        shownReason = intent.error;
        const QString line = intent.payment.line ? fill(", line %1", *intent.payment.line) : QString();
        const QString& reference = intent.payment.reference;
        print(fill("    Payment %1%2: %3%4", intent.id, line, describePayment(intent.payment),
                   reference.isEmpty() ? QString() : fill(" (%1)", printable(reference))));
    }
    if (const std::int64_t more = standing.totals.count(IntentState::Failed) - failuresShown; more > 0)
        print(fill("  and %1 more", grouped(more)));
}

void printRun(const Ledger& ledger, const RunStanding& standing) {
    print(fill("Run %1: %2", printable(standing.run.name), standingOf(standing.run, standing.totals)));
    print(layOut(summaryOf(standing.totals)));
    if (hasFailures(standing))
        printFailures(ledger, standing);
}

} // namespace

bool isHeldBack(const Run& run) {
    return run.trialLast || !run.pausedBy.isEmpty();
}

Standing::Standing(const Ledger& ledger, const std::vector<Run>& which) : genesis(ledger.identity().genesis) {
    const auto snapshot = ledger.snapshot();
    std::int64_t open = 0;
    for (const Run& run : which) {
        runs.push_back({ledger.runs.get(run.id), ledger.runs.totals(run.id)});
        open += runs.back().totals.open();
    }
    otherOpenRuns = ledger.runs.totals().open() > open;
    for (const Quarantine& quarantine : ledger.quarantines.open()) {
        if (std::ranges::count(which, quarantine.account, &Run::payer) > 0)
            quarantined.push_back(quarantine.account);
    }
    unmatched = ledger.recovered.countUndecided();
    audit = ledger.audits.last();
    if (audit && audit->duplicates > 0) {
        for (const Duplicate& duplicate : ledger.audits.duplicates())
            duplicates += std::ranges::count(which, duplicate.intent.run, &Run::id);
    }
}

Exit Standing::exit() const {
    if (duplicates > 0)
        return Exit::Duplicate;
    if (!quarantined.empty() || std::ranges::any_of(runs, hasOpenPayments))
        return Exit::Unfinished;
    return std::ranges::any_of(runs, hasFailures) ? Exit::Failed : Exit::Done;
}

NextSteps Standing::nextSteps(const Arguments& arguments) const {
    NextSteps steps;
    if (duplicates > 0)
        steps.push_back({"To see what was paid twice", commandOnLedger(arguments, {"audit"})});
    std::ranges::copy(stepsForUnmatched(unmatched, arguments), std::back_inserter(steps));
    if (!quarantined.empty())
        steps.push_back({"To see why the payer is in quarantine", commandOnLedger(arguments, {"quarantine", "list"})});
    if (std::ranges::any_of(runs, [](const RunStanding& each) { return each.totals.count(IntentState::Held) > 0; }))
        steps.push_back({"To see what waits for approval", commandOnLedger(arguments, {"approval", "list"})});
    std::ranges::copy(stepsToResume(arguments), std::back_inserter(steps));
    // Only the newest, since `status` of a whole ledger may span years.
    if (const auto failed = std::find_if(runs.rbegin(), runs.rend(), mayBeRetried); failed != runs.rend()) {
        const Run& run = failed->run;
        steps.push_back(
            {"To try the failed payments again as they are", commandOnLedger(arguments, {"retry", "--run", run.name})});
        if (run.kind == RunKind::File)
            steps.push_back({"Or to get them as a file to correct and pay",
                             commandOnLedger(arguments, {"export", "--failed", "--run", run.name, "--outfile",
                                                         run.name.section(u'/', -1) + "-failed.csv"})});
    }
    return steps;
}

NextSteps Standing::stepsToResume(const Arguments& arguments) const {
    const auto stepOf = [&](QString purpose, const Totals& totals, const QString& run) {
        if (totals.count(IntentState::Pending) > 0)
            purpose += fill(", and send %1", countAndAmountsOf(totals, IntentState::Pending));
        if (!quarantined.empty())
            purpose += ", once the quarantine is cleared";
        return NextStep{purpose, commandToResume(arguments, genesis, run)};
    };
    NextSteps steps;
    NextSteps heldBack;
    Totals all;
    for (const auto& [run, totals] : runs) {
        std::ranges::copy(totals.parts, std::back_inserter(all.parts));
        const bool isBeingSent = otherSender && run.isRequested() && run.pauseReason.isEmpty();
        if (totals.open() > 0 && !isBeingSent)
            (isHeldBack(run) ? heldBack : steps).push_back(stepOf(purposeOfResuming(run), totals, run.name));
    }
    const auto wouldBeReleased = [](const RunStanding& each) { return hasOpenPayments(each) && isHeldBack(each.run); };
    if (steps.size() > 1 && !otherOpenRuns && std::ranges::none_of(runs, wouldBeReleased))
        return {stepOf("To carry on with every run", all, {})};
    // These come last, since a person in a hurry takes the first.
    std::ranges::copy(heldBack, std::back_inserter(steps));
    return steps;
}

void printRuns(const Ledger& ledger, const std::vector<RunStanding>& runs) {
    if (runs.size() == 1)
        printRun(ledger, runs.front());
    if (runs.size() <= 1)
        return;
    std::vector<QStringList> rows{{"RUN", "STARTED", "PAID", "AMOUNT PAID", "STATE"}};
    for (const auto& [run, totals] : runs)
        rows.push_back({run.name, toText(run.createdAt),
                        fill("%1 of %2", grouped(totals.count(IntentState::Paid)), grouped(totals.count())),
                        amountsOf(totals, IntentState::Paid), standingOf(run, totals)});
    print(layOut(rows));
}

} // namespace landfall::cli
