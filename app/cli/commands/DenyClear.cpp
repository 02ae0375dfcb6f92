#include "app/cli/CommonOptions.h"
#include "app/cli/Session.h"
#include "app/cli/Terminal.h"

namespace landfall::cli {
namespace {

Exit clearDenyList(const Arguments& arguments) {
    openLedger(arguments, Access::Write)->denied.replace({}, {actOf(arguments).actor, "emptied the deny list"});
    print("The deny list is now empty.");
    return Exit::Done;
}

Command denyClearCommand() {
    return {.name = "deny clear",
            .topic = Topic::Deciding,
            .summary = "Empty the deny list",
            .details = "Payments that it stopped stay failed until they are retried.",
            .examples = {"deny clear --ledger payroll.db"},
            .options = ledgerOptions(),
            .run = clearDenyList};
}

const Registration denyClearRegistration(denyClearCommand);

} // namespace
} // namespace landfall::cli
