#include "app/cli/CommonOptions.h"
#include "app/cli/Controlling.h"
#include "app/cli/Keys.h"
#include "app/cli/Session.h"
#include "app/cli/Standing.h"
#include "app/cli/Terminal.h"
#include "engine/domain/ControlsJson.h"
#include "engine/service/Signers.h"
#include "engine/text/ApprovalText.h"
#include "engine/text/SaveFile.h"
#include "engine/text/Writing.h"

#include <limits>

namespace landfall::cli {
namespace {

constexpr int mostRequestsListed = 1000;

ApprovalId requestIdOf(const Arguments& arguments) {
    return ApprovalId(arguments.number("ID", 1, std::numeric_limits<std::int64_t>::max()).value());
}

/// The rows come first, so that the totals and what has changed stay on the screen.
QString requestText(const ApprovalRequest& request) {
    std::vector<QStringList> rows{{"NAME", "RECIPIENT", "AMOUNT", "REFERENCE", "MEMO"}};
    for (const RequestedPayment& each : request.payments)
        rows.push_back(cellsOf(each));
    return (request.payments.empty() ? QString() : layOut(rows) + "\n\n") + layOut(summaryOf(request));
}

Exit listRequests(const Arguments& arguments) {
    const auto ledger = openLedger(arguments);
    const auto state = arguments.has("--all") ? std::nullopt : std::optional(ApprovalState::Pending);
    printRequests(arguments, *ledger, ledger->approvals.list(state, mostRequestsListed));
    return Exit::Done;
}

Exit showRequest(const Arguments& arguments) {
    const ApprovalRequest request = openLedger(arguments)->approvals.requestOf(requestIdOf(arguments));
    print(wantsJson(arguments) ? toText(jsonOf(request)) : requestText(request));
    return Exit::Done;
}

Exit exportRequest(const Arguments& arguments) {
    const std::string text = jsonOf(openLedger(arguments)->approvals.requestOf(requestIdOf(arguments)));
    writeDocument(arguments.text("--outfile"), text + '\n');
    return Exit::Done;
}

Exit signRequest(const Arguments& arguments) {
    const ApprovalRequest request = readRequestFile(arguments.text("FILE"));
    requireNewFile(arguments.text("--outfile"));
    note(requestText(request) + u'\n');
    if (!arguments.has("--yes") && !confirm(fill("Approve %1?", headlineOf(request))))
        throw Refusal("Not confirmed. Nothing was signed.");
    SystemClock clock;
    const Approval approval = clock.run(signApproval(request, loadOneKey(arguments)));
    writeDocument(arguments.text("--outfile"), jsonOf(approval) + '\n');
    return Exit::Done;
}

Exit importApproval(const Arguments& arguments) {
    const auto host = startOffline(arguments);
    const Ledger& ledger = host->engine().ledger();
    const ApprovalStanding standing = host->engine().approve(readApprovalFile(arguments.text("FILE")));
    printRequests(arguments, ledger, {standing});
    if (standing.state == ApprovalState::Approved && standing.run && !wantsJson(arguments)) {
        print("\nA server that has the key sends them by itself, unless their run is paused.");
        printNextSteps(Standing(ledger, {ledger.runs.get(*standing.run)}).stepsToResume(arguments));
    }
    return Exit::Done;
}

Exit rejectRequest(const Arguments& arguments) {
    const auto host = startOffline(arguments);
    const ApprovalStanding standing =
        host->engine().turnDown(requestIdOf(arguments), ApprovalState::Rejected, actOf(arguments));
    printRequests(arguments, host->engine().ledger(), {standing});
    return Exit::Done;
}

Options requestArgument() {
    return {{.name = "ID", .help = "The request's number, as `approval list` shows it.", .required = true}};
}

Command approvalListCommand() {
    return {.name = "approval list",
            .topic = Topic::Controls,
            .summary = "Show the requests that wait for approval",
            .details = "It lists the newest 1,000.",
            .examples = {"approval list --ledger payroll.db"},
            .options = Options{{"--all", "", "Those that are over too."}} + outputOption() + ledgerOptions(),
            .run = listRequests};
}

Command approvalShowCommand() {
    return {.name = "approval show",
            .topic = Topic::Controls,
            .summary = "Show a request's rows, and what has changed",
            .details = "It only reads the ledger.",
            .examples = {"approval show 1 --ledger payroll.db"},
            .options = requestArgument() + outputOption() + ledgerOptions(),
            .run = showRequest};
}

Command approvalExportCommand() {
    return {.name = "approval export",
            .topic = Topic::Controls,
            .summary = "Write a request as a file for an approver",
            .details = "It holds every row, with names and references, so send it as you would the payroll itself.",
            .examples = {"approval export 1 --outfile request.json --ledger payroll.db"},
            .options = requestArgument() + outfileOption() + outputOption() + ledgerOptions(),
            .run = exportRequest};
}

Command approvalSignCommand() {
    return {.name = "approval sign",
            .topic = Topic::Controls,
            .summary = "Read an exported request, and approve it with your key",
            .details = "It needs no ledger and no network. What it writes is small, holds no secret, and approves "
                       "exactly what was shown.",
            .examples = {"approval sign request.json --key ana --outfile approval.json"},
            .options = Options{{.name = "FILE", .help = "What `approval export` wrote.", .required = true}} +
                       yesOption() + outfileOption() + outputOption() + keyOptions(Payers::One),
            .run = signRequest};
}

Command approvalImportCommand() {
    return {.name = "approval import",
            .topic = Topic::Controls,
            .summary = "Count an approver's signature",
            .details = "The last that a request needs makes its payments pending, or changes the controls.",
            .examples = {"approval import approval.json --ledger payroll.db"},
            .options = Options{{.name = "FILE", .help = "What `approval sign` wrote.", .required = true}} +
                       outputOption() + ledgerOptions(),
            .run = importApproval};
}

Command approvalRejectCommand() {
    return {.name = "approval reject",
            .topic = Topic::Controls,
            .summary = "Turn a request down, and cancel its payments",
            .details = "It needs no key, since it can only stop money.",
            .examples = {"approval reject 1 --note \"line 37 has a new address\" --ledger payroll.db"},
            .options = requestArgument() + controlOptions(),
            .run = rejectRequest};
}

const Registration approvalListRegistration(approvalListCommand);
const Registration approvalShowRegistration(approvalShowCommand);
const Registration approvalExportRegistration(approvalExportCommand);
const Registration approvalSignRegistration(approvalSignCommand);
const Registration approvalImportRegistration(approvalImportCommand);
const Registration approvalRejectRegistration(approvalRejectCommand);

} // namespace
} // namespace landfall::cli
