#include "app/cli/CommonOptions.h"
#include "app/cli/JsonOutput.h"
#include "app/cli/NextStep.h"
#include "app/cli/Session.h"
#include "app/cli/Terminal.h"
#include "engine/text/Words.h"

#include <limits>

namespace landfall::cli {
namespace {

std::vector<IntentId> idsIn(const Arguments& arguments, const QString& option) {
    const auto numbers = arguments.numbers(option, 1, std::numeric_limits<std::int64_t>::max());
    return std::vector<IntentId>(numbers.begin(), numbers.end());
}

QString describeDebt(const Ledger& ledger, const Intent& debt) {
    const QString run = printable(ledger.runs.get(debt.run).name);
    const QString line = debt.payment.line ? fill(", line %1", *debt.payment.line) : QString();
    return fill("%1 (%2%3) %4", debt.id, run, line, printable(debt.payment.reference)).trimmed();
}

Exit listRecovered(const Arguments& arguments) {
    const auto ledger = openLedger(arguments);
    const auto snapshot = ledger->snapshot();
    const std::vector<UnmatchedPayment> unmatched = unmatchedPayments(*ledger);
    if (wantsJson(arguments)) {
        printJson(unmatched);
        return Exit::Done;
    }
    if (unmatched.empty()) {
        print("No recovered payment is waiting for a decision.");
        return Exit::Done;
    }
    std::vector<QStringList> rows{{"ID", "PAID", "PAYMENT", "EQUAL TO", "SIGNATURE"}};
    for (const auto& [payment, equal] : unmatched)
        rows.push_back({toText(payment.intent.id), toText(payment.paidAt), describePayment(payment.intent.payment),
                        equal ? describeDebt(*ledger, *equal) : "no open row", toText(payment.signature)});
    print(layOut(rows));
    print("\nEach is credited by itself once its debt comes back: the same file under the same run name, the same "
          "Idempotency-Key, or the same period. Until then, whatever might be the same debt waits.");
    printNextSteps(
        {{"If they paid the equal rows of a run",
          commandOnLedger(arguments, {"recovered", "match", "--run", "RUN", "--by", "NAME", "--note", "TEXT"})},
         {"If they paid none of this ledger's debts",
          commandOnLedger(arguments, {"recovered", "dismiss", "--all", "--by", "NAME", "--note", "TEXT"})}});
    return Exit::Done;
}

std::vector<Match> matchesOf(const Arguments& arguments, const Ledger& ledger) {
    if (arguments.has("--run"))
        return matchesFor(ledger, chosenRun(arguments, ledger));
    return {{idsIn(arguments, "--id").front(), idsIn(arguments, "--intent").front()}};
}

Exit matchToDebts(const Arguments& arguments) {
    arguments.allowOneOf({"--run", "--id"});
    if (arguments.has("--id") != arguments.has("--intent") || arguments.has("--run") == arguments.has("--id"))
        throw Refusal("Say what was paid: --run NAME, or --id ID with --intent ID.");
    const auto host = startOffline(arguments);
    const std::vector<Match> matches = matchesOf(arguments, host->engine().ledger());
    host->engine().matchRecovered(matches, {arguments.text("--by"), arguments.text("--note")});
    if (wantsJson(arguments))
        printJsonCount("matched", std::ssize(matches));
    else
        print(fill("Now recorded as paid: %1.", countOfPayments(std::ssize(matches))));
    return Exit::Done;
}

Exit dismiss(const Arguments& arguments) {
    if (arguments.has("--id") == arguments.has("--all"))
        throw Refusal("Say which: --id ID, or --all.");
    const auto host = startOffline(arguments);
    std::vector<IntentId> ids = idsIn(arguments, "--id");
    if (arguments.has("--all")) {
        for (const UnmatchedPayment& each : unmatchedPayments(host->engine().ledger()))
            ids.push_back(each.payment.intent.id);
    }
    host->engine().dismissRecovered(ids, {arguments.text("--by"), arguments.text("--note")});
    if (wantsJson(arguments))
        printJsonCount("dismissed", std::ssize(ids));
    else
        print(fill("Dismissed %1. Equal rows that were waiting may now be paid.", countOfPayments(std::ssize(ids))));
    return Exit::Done;
}

Command recoveredListCommand() {
    return {.name = "recovered list",
            .topic = Topic::Deciding,
            .summary = "Show payments from the chain that match no debt yet",
            .details = "After a restore, the chain has payments that the ledger lacked. These are the ones whose debt "
                       "the ledger does not hold, or cannot tell.",
            .examples = {"recovered list --ledger payroll.db"},
            .options = outputOption() + ledgerOptions(),
            .run = listRecovered};
}

Command recoveredMatchCommand() {
    const Options which{{"--run", "NAME", "Match each with an equal row of this run that is not paid."},
                        {"--id", "ID", "One recovered payment, as `recovered list` shows it."},
                        {"--intent", "ID", "The payment whose debt it paid."}};
    return {.name = "recovered match",
            .topic = Topic::Deciding,
            .summary = "Say which debts recovered payments paid",
            .details =
                "Those debts are then recorded as paid, and are never sent. Recipient, asset and amount must be equal.",
            .examples =
                {"recovered match --run payouts --by ana --note \"paid before the disk failed\" --ledger payroll.db"},
            .options = which + decisionOptions(true) + outputOption() + ledgerOptions(),
            .run = matchToDebts};
}

Command recoveredDismissCommand() {
    const Options which{{.name = "--id", .value = "ID", .help = "These, as `recovered list` shows them.", .list = true},
                        {"--all", "", "All of them."}};
    return {.name = "recovered dismiss",
            .topic = Topic::Deciding,
            .summary = "Say that recovered payments paid none of the ledger's debts",
            .details = "They stay on record. Equal rows no longer wait for them, and will be paid.",
            .examples = {"recovered dismiss --id 17 18 --by ana --note \"last month's\" --ledger payroll.db"},
            .options = which + decisionOptions(true) + outputOption() + ledgerOptions(),
            .run = dismiss};
}

const Registration recoveredListRegistration(recoveredListCommand);
const Registration recoveredMatchRegistration(recoveredMatchCommand);
const Registration recoveredDismissRegistration(recoveredDismissCommand);

} // namespace
} // namespace landfall::cli
