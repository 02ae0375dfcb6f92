#include "app/cli/CommonOptions.h"
#include "app/cli/JsonOutput.h"
#include "app/cli/Session.h"
#include "app/cli/Terminal.h"
#include "engine/service/Queries.h"
#include "engine/solana/Cluster.h"
#include "engine/text/Export.h"
#include "engine/text/Words.h"

namespace landfall::cli {
namespace {

Summary paymentFacts(const Ledger& ledger, const IntentListing& listing) {
    const Intent& intent = listing.intent;
    const Payment& payment = intent.payment;
    Summary facts{{"State", listing.paidAt ? fill("Paid on %1", *listing.paidAt)
                                           : fill("%1. %2", wordsFor(intent.state), explain(intent.state))}};
    if (!intent.error.isEmpty())
        facts.push_back({"Why", toText(intent.error)});
    if (listing.paidBy)
        facts.push_back({"Signature", toText(*listing.paidBy)});
    else if (intent.transaction)
        facts.push_back({"Last sent in", toText(ledger.transactions.get(*intent.transaction).signature)});
    if (listing.paidBy && payment.received != payment.amount)
        facts.push_back({"Received", payment.asset.text(payment.received)});
    facts.push_back({"Run", printable(listing.run) + (payment.line ? fill(", line %1", *payment.line) : QString())});
    if (!payment.reference.isEmpty())
        facts.push_back({"Reference", printable(payment.reference)});
    return facts;
}

void showPayments(const Ledger& ledger, const Arguments& arguments) {
    const auto recipient =
        arguments.has("--recipient") ? std::optional(arguments.address("--recipient")) : std::nullopt;
    const std::vector<std::int64_t> ids = lookUpIntents(ledger, recipient, arguments.text("--reference"));
    const auto run = chosenRun(arguments, ledger);
    if (wantsJson(arguments)) {
        const ExportRequest request{.format = ExportFormat::Json, .run = run, .ids = ids};
        writeResult({}, [&](QIODevice& out) { exportTable(ledger, request, out); });
        return;
    }
    QString separator;
    listIntents(ledger, {run, ids}, [&](const IntentListing& listing) {
        print(fill("%1Payment %2: %3\n%4", std::exchange(separator, "\n"), listing.intent.id,
                   describePayment(listing.intent.payment), layOut(paymentFacts(ledger, listing))));
    });
    if (separator.isEmpty())
        print(run ? QString("This run has no such payment.") : "This ledger has no such payment.");
}

void showRuns(const Ledger& ledger, const Standing& standing, const Arguments& arguments) {
    Summary facts{{"Cluster", describeCluster(standing.genesis)}};
    if (standing.runs.size() == 1) {
        const Run& run = standing.runs.front().run;
        facts.push_back({"Payer", toText(run.payer)});
        facts.push_back({"Started", toText(run.createdAt)});
        const Reason obstacle = whyRunWaits(ledger, run);
        if (!obstacle.isEmpty() && standing.quarantined.empty() && obstacle != ledger.controls.whyStopped())
            facts.push_back({"Why paused", toText(obstacle)});
    }
    if (const Reason stop = ledger.controls.whyStopped(); !stop.isEmpty())
        facts.push_back({"STOPPED", toText(stop)});
    if (standing.otherSender)
        facts.push_back({"Sender", "running, in another process"});
    if (standing.unmatched > 0)
        facts.push_back({"UNMATCHED", fill("%1 read back from the chain", countOfPayments(standing.unmatched))});
    for (const Address& account : standing.quarantined)
        facts.push_back({"QUARANTINE", toText(account)});
    facts.push_back(
        {"Last audit", standing.audit ? fill("%1. %2", standing.audit->at, describeAudit(*standing.audit)) : "never"});
    print(fill("Ledger %1\n%2\n", ledger.path(), layOut(facts)));
    if (standing.runs.empty())
        print("It has no runs yet.");
    printRuns(ledger, standing.runs);
    printNextSteps(standing.nextSteps(arguments));
}

Exit status(const Arguments& arguments) {
    const auto ledger = openLedger(arguments);
    if (arguments.has("--recipient") || arguments.has("--reference")) {
        showPayments(*ledger, arguments);
        return Exit::Done;
    }
    const auto only = chosenRun(arguments, *ledger);
    Standing standing(*ledger, only ? std::vector{ledger->runs.get(*only)} : ledger->runs.all());
    standing.otherSender = hasSender(*ledger);
    if (wantsJson(arguments)) {
        printJson(standing);
        return Exit::Done;
    }
    std::erase_if(standing.runs, [&](const RunStanding& each) { return !only && isEmptied(each.run, each.totals); });
    showRuns(*ledger, standing, arguments);
    return Exit::Done;
}

Command statusCommand() {
    return {.name = "status",
            .topic = Topic::Looking,
            .summary = "Show where the runs stand, or whether someone was paid",
            .details = "It only reads the ledger, and may run while another process sends.",
            .examples = {"status --ledger payroll.db", "status --ledger payroll.db --reference INV-1042"},
            .options = Options{{"--run", "NAME", "Only this run, in detail."},
                               {"--recipient", "ADDRESS", "List the payments to this address."},
                               {"--reference", "TEXT", "List the payments with this reference."}} +
                       outputOption() + ledgerOptions(),
            .run = status};
}

const Registration statusRegistration(statusCommand);

} // namespace
} // namespace landfall::cli
