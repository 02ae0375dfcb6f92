#include "engine/service/Restore.h"
#include "app/cli/CommonOptions.h"
#include "app/cli/JsonOutput.h"
#include "app/cli/ProgressDisplay.h"
#include "app/cli/Recoveries.h"
#include "app/cli/Session.h"
#include "app/cli/Standing.h"
#include "app/cli/Terminal.h"
#include "engine/api/Management.h"
#include "engine/text/Words.h"

namespace landfall::cli {
namespace {

void replaceLedger(const Arguments& arguments) {
    const QString backup = arguments.text("BACKUP");
    const QString path = ledgerPath(arguments);
    const QString cluster = describeCluster(readLedger(backup, Access::View)->identity().genesis);
    if (!arguments.has("--yes") && !confirm(fill("Make %1, a ledger of %2, the ledger %3?", backup, cluster, path)))
        throw Refusal("Not confirmed. Nothing was changed.");
    const QString kept = putBackupInPlace(backup, path);
    note(fill("%1 is now a copy of %2.", path, backup));
    if (!kept.isEmpty())
        note(fill("What was there is kept as %1. Never pay from that file.", kept));
}

void printOutcome(const Ledger& ledger, const ChainAudit& found, const Arguments& arguments) {
    for (const Address& payer : ledger.payers.all())
        print(fill("Read the history of %1.", payer));
    print("If another account has paid from this ledger, run `restore` again with --payer.");
    print(fill("Recorded from the chain: %1.", countOfTransactions(std::ssize(found.strays))));
    print(describeAudit(found.audit));
    print(
        "\nThe backup knows nothing of what people did since. API tokens that were revoked or rotated work again, "
        "and cancellations, pauses, a stop of all signing, changed addresses, and changes to the policies, the approvers and the deny list are undone. Do those again before you pay or serve.");
    NextSteps steps;
    if (!api::credentialsIn(ledger).empty())
        steps.push_back({"To see the tokens", commandOnLedger(arguments, {"api-key", "list"})});
    std::ranges::copy(stepsForUnmatched(ledger.recovered.countUndecided(), arguments), std::back_inserter(steps));
    if (!ledger.quarantines.open().empty())
        steps.push_back(
            {"An account is still in quarantine. To see why", commandOnLedger(arguments, {"quarantine", "list"})});
    std::ranges::copy(Standing(ledger, ledger.runs.all()).stepsToResume(arguments), std::back_inserter(steps));
    printNextSteps(steps);
}

std::vector<Address> payersOf(const Arguments& arguments) {
    std::vector<Address> payers;
    for (const QString& text : arguments.all("--payer")) {
        const auto payer = Address::fromText(text);
        if (!payer)
            throw Refusal("--payer takes the address of a paying account.");
        payers.push_back(*payer);
    }
    return payers;
}

Exit restore(const Arguments& arguments) {
    requireEndpoint(arguments);
    const std::vector<Address> payers = payersOf(arguments);
    if (arguments.has("BACKUP"))
        replaceLedger(arguments);
    const Decision decision{actOf(arguments).actor, arguments.has("--note") ? arguments.text("--note") : "restore"};
    try {
        const auto host = startHostOnLedger(arguments);
        Engine& engine = host->engine();
        for (const Address& payer : payers)
            addPayer(engine, payer);
        note("Waiting until nothing that the lost ledger sent can still land, and then reading the chain.");
        const ChainAudit found = [&] {
            const ProgressDisplay progress(engine);
            return host->clock().run(engine.catchUp(decision));
        }();
        if (wantsJson(arguments))
            printJson(found.audit, engine.ledger().audits.duplicates(), engine.ledger().audits.repeats(), found, true);
        else
            printOutcome(engine.ledger(), found, arguments);
        return found.audit.duplicates > 0 ? Exit::Duplicate : Exit::Done;
    } catch (const Refusal& refusal) {
        if (!arguments.has("BACKUP"))
            throw;
        // The ledger has been replaced by now, so the exit code must not say that nothing changed.
        complain(refusal.reason());
        note("The backup is in place. To finish, run `restore` again without it.");
        return Exit::Unfinished;
    }
}

Command restoreCommand() {
    return {.name = "restore",
            .topic = Topic::Deciding,
            .summary = "Put a backup in place, and catch up with the chain",
            .details = "It records what was paid since the backup, credits each payment to its debt, and audits. It "
                       "needs no key and sends nothing. It waits for about a minute first, in case the lost ledger "
                       "had something in flight. Running it again is safe.",
            .examples = {"restore payroll-2030-01.db --ledger payroll.db --url devnet"},
            .options = Options{{.name = "BACKUP", .help = "The backup. Leave it out if it is in place already."},
                               {.name = "--payer",
                                .value = "ADDRESS",
                                .help = "An account that first paid after the backup.",
                                .repeats = true}} +
                       yesOption() + decisionOptions(false) + outputOption() + ledgerOptions() + networkOptions(),
            .run = restore};
}

const Registration restoreRegistration(restoreCommand);

} // namespace
} // namespace landfall::cli
