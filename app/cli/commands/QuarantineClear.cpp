#include "app/cli/CommonOptions.h"
#include "app/cli/ProgressDisplay.h"
#include "app/cli/Session.h"
#include "app/cli/Standing.h"
#include "app/cli/Terminal.h"
#include "engine/text/Words.h"

namespace landfall::cli {
namespace {

Exit clearQuarantine(const Arguments& arguments) {
    const Address account = arguments.address("ACCOUNT");
    const Act act = actOf(arguments);
    const auto host = startHostOnLedger(arguments);
    connectProvider(*host, arguments);
    Engine& engine = host->engine();
    const Ledger& ledger = engine.ledger();
    const std::vector<TransactionRecord> unknown = ledger.transactions.unknown(account);
    const auto printSettled = [&] {
        for (const TransactionRecord& before : unknown) {
            if (const TransactionRecord now = ledger.transactions.get(before.id); now.version != before.version)
                print(fill("%1: %2", wordsFor(now.settlement), now.signature));
        }
    };
    try {
        const ProgressDisplay progress(engine);
        host->clock().run(engine.clear(account, {act.actor, arguments.text("--note"), arguments.has("--accept-risk")}));
    } catch (const Refusal&) {
        printSettled(); // What had proof stays settled.
        throw;
    }
    printSettled();
    print(fill("Cleared %1.", account));
    if (const std::int64_t open = ledger.runs.totalsOf(account).open(); open > 0)
        print(fill("Still to pay: %1. A running sender carries on with the runs that are not paused.",
                   countOfPayments(open)));
    std::vector<Run> runs = ledger.runs.all();
    std::erase_if(runs, [&](const Run& run) { return run.payer != account; });
    printNextSteps(Standing(ledger, runs).stepsToResume(arguments));
    return Exit::Done;
}

Command quarantineClearCommand() {
    return {
        .name = "quarantine clear",
        .topic = Topic::Deciding,
        .summary = "Let a held account pay again",
        .details = "With --url it first settles, in your name, every unknown transaction for which it finds proof. It "
                   "refuses while one is left.",
        .examples =
            {"quarantine clear ACCOUNT --by ana --note \"checked on the archive node\" --ledger payroll.db --url URL"},
        .options =
            Options{{.name = "ACCOUNT", .help = "The paying account's address.", .required = true}} +
            decisionOptions(true) +
            Options{
                {"--accept-risk", "",
                 "Clear it although the ledger lacks transactions that the chain has. Their recipients may be paid again."}} +
            ledgerOptions() + networkOptions() + providerOptions(),
        .run = clearQuarantine};
}

const Registration quarantineClearRegistration(quarantineClearCommand);

} // namespace
} // namespace landfall::cli
