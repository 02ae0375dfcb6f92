#include "app/cli/CommonOptions.h"
#include "app/cli/Session.h"
#include "app/cli/Terminal.h"

namespace landfall::cli {
namespace {

Exit stopSigning(const Arguments& arguments) {
    startOffline(arguments)->engine().stopSigning(actOf(arguments));
    print("All signing is stopped, for every account and in every process. What is in flight still settles.");
    return Exit::Done;
}

Exit startSigning(const Arguments& arguments) {
    startOffline(arguments)->engine().startSigning(actOf(arguments));
    print("Signing may go on. A server does so by itself, and `resume` sends the runs of files.");
    return Exit::Done;
}

Command signingStopCommand() {
    return {.name = "signing stop",
            .topic = Topic::Controls,
            .summary = "Stop all signing at once",
            .details = "It needs no key and no network. Payments can still be stored, and they wait.",
            .examples = {"signing stop --note \"a token has leaked\" --ledger payments.db"},
            .options = decisionOptions(false) + ledgerOptions(),
            .run = stopSigning};
}

Command signingStartCommand() {
    return {.name = "signing start",
            .topic = Topic::Controls,
            .summary = "Lift the stop of all signing",
            .details = "Whatever was stored meanwhile is then sent, so look at `status` first.",
            .examples = {"signing start --ledger payments.db"},
            .options = decisionOptions(false) + ledgerOptions(),
            .run = startSigning};
}

const Registration signingStopRegistration(signingStopCommand);
const Registration signingStartRegistration(signingStartCommand);

} // namespace
} // namespace landfall::cli
