#include "app/cli/CommonOptions.h"
#include "app/cli/Keys.h"
#include "app/cli/Sending.h"
#include "app/cli/Session.h"
#include "app/cli/Standing.h"
#include "app/cli/Terminal.h"
#include "engine/text/Words.h"

namespace landfall::cli {
namespace {

/// Failures that an earlier run was left with are no part of this job, unless there is nothing else to speak of.
std::vector<Run> runsToResume(const Ledger& ledger, std::optional<RunId> only) {
    if (only)
        return {ledger.runs.get(*only)};
    std::vector<Run> open = ledger.runs.all();
    std::erase_if(open, [&](const Run& run) { return ledger.runs.totals(run.id).open() == 0; });
    return open.empty() ? ledger.runs.all() : open;
}

/// Scripts rely on every run being sent, so this can only warn.
void warnOfRunsHeldBack(const Ledger& ledger, const std::vector<Run>& runs) {
    for (const Run& run : runs) {
        if (runs.size() > 1 && isHeldBack(run) && ledger.runs.totals(run.id).open() > 0)
            warn(fill("The run %1 was paused or on trial, and is now sent too. If that is not meant, press Ctrl-C and "
                      "give --run.",
                      printable(run.name)));
    }
}

Exit resume(const Arguments& arguments) {
    requireEndpoint(arguments);
    const auto host = startHostOnLedger(arguments);
    Engine& engine = host->engine();
    const Ledger& ledger = engine.ledger();
    const auto only = chosenRun(arguments, ledger);
    for (const auto& key : loadKeys(arguments))
        host->addSigner(key);
    connectProvider(*host, arguments);
    const SendJob job{.scope = {.run = only, .trigger = AuditTrigger::Resume, .actor = actOf(arguments).actor},
                      .runs = runsToResume(ledger, only),
                      .loggedUpTo = ledger.events.last(),
                      .headline = ledger.runs.totals(only).open() == 0 ? "Nothing is left to pay." : QString()};
    warnOfRunsHeldBack(ledger, job.runs);
    return sendAndReport(*host, arguments, job);
}

Command resumeCommand() {
    return {.name = "resume",
            .topic = Topic::Paying,
            .summary = "Finish what is left in the ledger",
            .details = "It first settles whatever was in flight, which needs no key, and then pays what is pending, in "
                       "paused runs too. Where a server has the payer's key, it needs none.",
            .examples = {"resume --ledger payroll.db --keypair payer.json --url devnet"},
            .options = Options{{"--run", "NAME", "Pay only this run. Default: every run."}} + outputOption() +
                       ledgerOptions() + keyOptions(Payers::Several) + networkOptions() + sendingOptions() +
                       providerOptions(),
            .run = resume};
}

const Registration resumeRegistration(resumeCommand);

} // namespace
} // namespace landfall::cli
