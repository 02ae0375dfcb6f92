#include "app/cli/Controlling.h"

#include "app/cli/CommonOptions.h"
#include "app/cli/NextStep.h"
#include "app/cli/Session.h"
#include "app/cli/Terminal.h"
#include "engine/domain/ControlsJson.h"
#include "engine/text/ApprovalText.h"
#include "engine/text/FieldValue.h"
#include "engine/text/Words.h"

namespace landfall::cli {

Options controlOptions() {
    return decisionOptions(false) + outputOption() + ledgerOptions();
}

Exit changeControls(const Arguments& arguments, const std::function<void(Controls&, const Ledger&)>& change) {
    const auto host = startOffline(arguments);
    const Ledger& ledger = host->engine().ledger();
    const Controls before = ledger.controls.current();
    const auto request =
        host->engine().changeControls([&](Controls& controls) { change(controls, ledger); }, actOf(arguments));
    if (!request) {
        // Setting a policy replaces the whole of the one with that scope, which is easy to overlook.
        const Controls now = ledger.controls.current();
        if (before.approvers == now.approvers && before.areLoosenedBy(now))
            warn(fill("That loosened the policies. Before, they were:\n%1", layOut(summaryOf(before))));
        printControls(arguments, now);
        return Exit::Done;
    }
    note("That loosens the policy or changes the approvers, so it waits for approval. Nothing has changed yet.");
    printRequests(arguments, ledger, {ledger.approvals.find(*request).value()});
    if (!wantsJson(arguments))
        printNextSteps(
            {{"To give it to an approver",
              commandOnLedger(arguments, {"approval", "export", toText(*request), "--outfile", "request.json"})}});
    return Exit::Unfinished;
}

void printControls(const Arguments& arguments, const Controls& controls) {
    print(wantsJson(arguments) ? toText(jsonOf(controls)) : layOut(summaryOf(controls)));
}

void printRequests(const Arguments& arguments, const Ledger& ledger, const std::vector<ApprovalStanding>& requests) {
    const int needed = ledger.controls.current().approvalsNeeded;
    std::vector<QStringList> rows{{"ID", "MADE", "BY", "WHAT", "STATE"}};
    Fields list = Fields::array();
    for (const ApprovalStanding& each : requests) {
        const QString run = each.run ? ledger.runs.get(*each.run).name : QString();
        const QString what =
            each.run ? fill("%1 of %2", countOfPayments(each.payments), printable(run)) : "a change of the controls";
        rows.push_back(
            {toText(each.id), toText(each.madeAt), printable(each.requester), what, standingOf(each, needed)});
        list.push_back({{"id", field(each.id)},
                        {"state", field(each.state)},
                        {"made_at", field(each.madeAt)},
                        {"requester", field(each.requester)},
                        {"run", field(run)},
                        {"payments", each.payments},
                        {"digest", field(each.digest)},
                        {"approved_by", listField(each.approvedBy)},
                        {"approvals_needed", needed}});
    }
    if (wantsJson(arguments))
        print(toText(dumpFields(list)));
    else
        print(requests.empty() ? "No request waits for approval." : layOut(rows));
}

} // namespace landfall::cli
