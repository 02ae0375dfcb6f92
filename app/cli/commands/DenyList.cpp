#include "app/cli/CommonOptions.h"
#include "app/cli/JsonOutput.h"
#include "app/cli/Session.h"
#include "app/cli/Terminal.h"

namespace landfall::cli {
namespace {

Exit listDenied(const Arguments& arguments) {
    const std::vector<DenyList::Entry> entries = openLedger(arguments)->denied.all();
    if (wantsJson(arguments)) {
        printJson(entries);
        return Exit::Done;
    }
    if (entries.empty())
        note("The deny list is empty. `deny import` sets it.");
    for (const DenyList::Entry& entry : entries)
        print(fill("%1 %2", entry.address, entry.reason).trimmed());
    return Exit::Done;
}

Command denyListCommand() {
    return {.name = "deny list",
            .topic = Topic::Deciding,
            .summary = "Show the addresses that must not be paid",
            .details = "`deny import` reads what it prints.",
            .examples = {"deny list --ledger payroll.db"},
            .options = outputOption() + ledgerOptions(),
            .run = listDenied};
}

const Registration denyListRegistration(denyListCommand);

} // namespace
} // namespace landfall::cli
