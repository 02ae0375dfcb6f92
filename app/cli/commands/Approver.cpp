#include "app/cli/Controlling.h"
#include "engine/domain/codes/ControlCodes.h"

namespace landfall::cli {
namespace {

void setApprovalsNeeded(Controls& controls, const Arguments& arguments, const QString& name) {
    controls.approvalsNeeded = static_cast<int>(arguments.number(name, 1, 100).value_or(controls.approvalsNeeded));
}

Exit addApprovers(const Arguments& arguments) {
    return changeControls(arguments, [&](Controls& controls, const Ledger&) {
        for (const QString& given : arguments.all("--approver")) {
            const std::optional<Address> key = Address::fromText(given.section(u'=', -1));
            if (!key)
                throw Refusal("--approver takes a name, an equals sign and the address of their key.");
            controls.approvers.push_back({given.section(u'=', 0, -2).trimmed(), *key});
        }
        setApprovalsNeeded(controls, arguments, "--need");
    });
}

Exit removeApprover(const Arguments& arguments) {
    return changeControls(arguments, [&](Controls& controls, const Ledger&) {
        const QString name = arguments.text("NAME");
        if (std::erase_if(controls.approvers, [&](const Approver& each) { return each.name == name; }) == 0)
            throw Refusal(codes::noSuchApprover(printable(name)));
        setApprovalsNeeded(controls, arguments, "--need");
    });
}

Options needOption() {
    return {{"--need", "N", "How many of the approvers must sign a request. Default: as it is, which at first is 1."}};
}

Command approverAddCommand() {
    return {.name = "approver add",
            .topic = Topic::Controls,
            .summary = "Register who may approve, and how many must",
            .details = "An approver's key needs no money: `key new` on their own machine makes one. Name them all at "
                       "first, since every later change takes their approval.",
            .examples = {"approver add --approver Ana=ADDRESS --approver Ben=ADDRESS --need 2 --ledger payroll.db"},
            .options = Options{{.name = "--approver",
                                .value = "NAME=ADDRESS",
                                .help = "A person, and the address of their key.",
                                .repeats = true}} +
                       needOption() + controlOptions(),
            .run = addApprovers};
}

Command approverRemoveCommand() {
    return {.name = "approver remove",
            .topic = Topic::Controls,
            .summary = "Remove an approver",
            .details = "It takes the approvers' approval.",
            .examples = {"approver remove Ben --need 1 --ledger payroll.db"},
            .options = Options{{.name = "NAME", .help = "As `policy show` has it.", .required = true}} + needOption() +
                       controlOptions(),
            .run = removeApprover};
}

const Registration approverAddRegistration(approverAddCommand);
const Registration approverRemoveRegistration(approverRemoveCommand);

} // namespace
} // namespace landfall::cli
