#include "app/cli/Sending.h"

#include "app/cli/CommonOptions.h"
#include "app/cli/EventLogger.h"
#include "app/cli/Interrupts.h"
#include "app/cli/JsonOutput.h"
#include "app/cli/ProgressDisplay.h"
#include "app/cli/Session.h"
#include "app/cli/Standing.h"
#include "app/cli/Terminal.h"
#include "engine/api/webhooks/Notifier.h"
#include "engine/solana/Cluster.h"
#include "engine/text/Words.h"

namespace landfall::cli {
namespace {

SendResult sendWithProgress(Host& host, const Arguments& arguments, const SendJob& job) {
    Engine& engine = host.engine();
    const Interrupts interrupts([&] {
        note("Stopping: nothing new is signed, and what is in flight is being settled.");
        note("Interrupt again to exit at once; that is safe too.");
        engine.stop({actOf(arguments).actor});
    });
    const EventLogger logger(arguments, engine.ledger(), job.loggedUpTo);
    const ProgressDisplay progress(engine, &job);
    return host.clock().run(api::withWebhooks(engine, engine.send(job.scope)));
}

void printEnding(const Ledger& ledger, const SendJob& job, const Standing& standing, const SendResult& result) {
    if (!job.headline.isEmpty())
        print(job.headline + u'\n');
    printRuns(ledger, standing.runs);
    print(fill("\nAudit: %1", describeAudit(result.audit)));
    if (clusterOf(standing.genesis) == Cluster::Sandbox)
        print("This was the sandbox: no real money moved.");
}

} // namespace

Exit sendAndReport(Host& host, const Arguments& arguments, const SendJob& job) {
    const SendResult result = sendWithProgress(host, arguments, job);
    const Ledger& ledger = host.engine().ledger();
    const Standing standing(ledger, job.runs);
    for (const Reason& obstacle : result.obstacles)
        warn(obstacle);
    // Money has moved. The exit code must say how much of it, even if nobody can read the rest.
    try {
        if (wantsJson(arguments)) {
            printJson(standing, result, standing.nextSteps(arguments));
        } else {
            note({});
            printEnding(ledger, job, standing, result);
            printNextSteps(standing.nextSteps(arguments));
        }
    } catch (const Fault& fault) {
        warn(toText(fault) + " `status` gives the summary.");
    }
    return standing.exit();
}

} // namespace landfall::cli
