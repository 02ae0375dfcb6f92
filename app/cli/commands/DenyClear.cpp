#include "app/cli/CommonOptions.h"
#include "app/cli/Session.h"
#include "app/cli/Terminal.h"
#include "engine/domain/codes/LedgerCodes.h"

namespace landfall::cli {
namespace {

Exit clearDenyList(const Arguments& arguments) {
    startOffline(arguments)->engine().setDenyList({}, {actOf(arguments).actor, codes::denyListEmptied()});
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
