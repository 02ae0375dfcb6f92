#include "app/cli/CommonOptions.h"
#include "app/cli/NextStep.h"
#include "app/cli/ProgressDisplay.h"
#include "app/cli/Session.h"
#include "app/cli/Terminal.h"
#include "engine/text/Words.h"

namespace landfall::cli {
namespace {

Exit resolveUnknown(const Arguments& arguments) {
    const Signature signature = arguments.signature("SIGNATURE");
    const Act act = actOf(arguments);
    const Decision decision{act.actor, arguments.text("--note"), arguments.has("--accept-risk")};
    const auto host = startHostOnLedger(arguments);
    connectProvider(*host, arguments);
    Engine& engine = host->engine();
    const Settlement settlement = [&] {
        const ProgressDisplay progress(engine);
        return host->clock().run(engine.resolve(signature, arguments.choice<Verdict>("--as").value(), decision));
    }();
    print(fill("Recorded: %1. %2", wordsFor(settlement),
               settlement.evidence ? explain(*settlement.evidence) : QString()));

    const Address payer = engine.ledger().transactions.named(signature).payer;
    if (const auto left = engine.ledger().transactions.unknown(payer); !left.empty())
        printNextSteps({{fill("Still unknown: %1. To list them", countOfTransactions(std::ssize(left))),
                         commandOnLedger(arguments, {"quarantine", "list"})}});
    else
        printNextSteps({{"Nothing else is unknown. To clear the account",
                         commandOnLedger(arguments, {"quarantine", "clear", toText(payer), "--by",
                                                     arguments.text("--by"), "--note", "TEXT"})}});
    return Exit::Done;
}

Command quarantineResolveCommand() {
    return {
        .name = "quarantine resolve",
        .topic = Topic::Deciding,
        .summary = "Give a verdict on one unknown transaction",
        .details = "With --url it looks for proof first. A wrong `expired` or `failed` pays people twice, and a wrong "
                   "`landed` leaves them unpaid.",
        .examples =
            {"quarantine resolve SIGNATURE --as landed --by ana --note \"seen in the explorer\" --accept-risk --ledger payroll.db"},
        .options =
            Options{
                {.name = "SIGNATURE", .help = "The unknown transaction, or an order's client id.", .required = true},
                {.name = "--as",
                 .value = "VERDICT",
                 .help = "It paid, it landed with an error, or it never landed.",
                 .required = true,
                 .choices = choicesOf<Verdict>()}} +
            decisionOptions(true) + Options{{"--accept-risk", "", "Record the verdict although nothing proves it."}} +
            ledgerOptions() + networkOptions() + providerOptions(),
        .run = resolveUnknown};
}

const Registration quarantineResolveRegistration(quarantineResolveCommand);

} // namespace
} // namespace landfall::cli
