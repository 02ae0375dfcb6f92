#include "app/cli/CommonOptions.h"
#include "app/cli/JsonOutput.h"
#include "app/cli/Session.h"
#include "app/cli/Terminal.h"
#include "engine/text/Story.h"
#include "engine/text/Words.h"

namespace landfall::cli {
namespace {

void printTransaction(const Ledger& ledger, const TransactionRecord& transaction) {
    print(fill("%1 of the run %2\n%3", transaction.isOrder() ? QString("Order") : "Transaction",
               printable(ledger.runs.get(transaction.run).name), layOut(summaryOf(transaction))));

    Summary story;
    for (const StoryEntry& entry : storyOf(ledger, transaction)) {
        story.push_back({toRfc3339(entry.at), printable(entry.title)});
        if (!entry.detail.isEmpty())
            story.push_back({{}, "  " + QString(entry.detail).replace(u'\n', "\n  ")});
    }
    print("\nWhat happened\n" + layOut(story));

    std::vector<QStringList> rows{{"ID", "LINE", "STATE NOW", "PAYMENT", "REFERENCE"}};
    for (const Intent& intent : ledger.intents.carriedBy(transaction.id))
        rows.push_back({toText(intent.id), intent.payment.line ? toText(*intent.payment.line) : QString(),
                        wordsFor(intent.state), describePayment(intent.payment), intent.payment.reference});
    print("\nWhat it carries\n" + layOut(rows));
}

void printFinding(const Finding& finding) {
    print("\nWhat the endpoints say now");
    for (const Reason& said : finding.said)
        print("  " + toText(said));
    print(finding.proof ? fill("  Proof: %1. %2", wordsFor(finding.proof), finding.proof->detail)
                        : "  No proof either way.");
}

void present(const Ledger& ledger, const Signature& signature, const std::optional<Finding>& finding,
             const Arguments& arguments) {
    const auto snapshot = ledger.snapshot();
    const TransactionRecord transaction = ledger.transactions.named(signature);
    if (wantsJson(arguments)) {
        printJson(ledger, transaction, finding);
        return;
    }
    printTransaction(ledger, transaction);
    if (finding)
        printFinding(*finding);
}

Exit show(const Arguments& arguments) {
    const Signature signature = arguments.signature("SIGNATURE");
    if (!namesEndpoint(arguments) && !arguments.has("--provider")) {
        present(*openLedger(arguments), signature, std::nullopt, arguments);
        return Exit::Done;
    }
    const auto host = startHostOnLedger(arguments);
    connectProvider(*host, arguments);
    const Finding finding = host->clock().run(host->engine().investigate(signature));
    present(host->engine().ledger(), signature, finding, arguments);
    return Exit::Done;
}

Command showCommand() {
    return {.name = "show",
            .topic = Topic::Looking,
            .summary = "Tell one transaction's whole story",
            .details =
                "That is why it was built, each attempt, its outcome with the evidence, and what it carries. With "
                "--url it also asks the endpoints for proof. It changes nothing.",
            .examples = {"show SIGNATURE --ledger payroll.db"},
            .options = Options{{.name = "SIGNATURE",
                                .help = "The transaction's signature, in base58, or an order's client id.",
                                .required = true}} +
                       outputOption() + ledgerOptions() + networkOptions() + providerOptions(),
            .run = show};
}

const Registration showRegistration(showCommand);

} // namespace
} // namespace landfall::cli
