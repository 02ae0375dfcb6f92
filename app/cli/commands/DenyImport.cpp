#include "app/cli/CommonOptions.h"
#include "app/cli/Session.h"
#include "app/cli/Terminal.h"
#include "engine/domain/codes/LedgerCodes.h"
#include "engine/service/Plans.h"

namespace landfall::cli {
namespace {

Exit importDenyList(const Arguments& arguments) {
    const auto host = startOffline(arguments);
    const DenyListFile file = readDenyListFile(arguments.text("FILE"));
    for (const Problem& problem : file.problems)
        note(toText(locate(file.name, problem)));
    if (!file.problems.empty())
        throw Refusal("The deny list is as it was. Correct the file, and import it again.");
    // A download that failed must not lift every ban.
    if (file.rows.empty())
        throw Refusal(fill("%1 has no addresses. To empty the list, use `deny clear`.", file.name));

    std::vector<DenyList::Entry> entries;
    entries.reserve(file.rows.size());
    for (const DenyListRow& row : file.rows)
        entries.push_back({row.address, row.reason});
    host->engine().setDenyList(entries, {actOf(arguments).actor, codes::denyListImported(printable(file.name))});
    print(fill("The deny list now has %1.",
               countOf(std::ssize(host->engine().ledger().denied.all()), "address", "addresses")));
    return Exit::Done;
}

Command denyImportCommand() {
    return {.name = "deny import",
            .topic = Topic::Deciding,
            .summary = "Set the addresses that must not be paid",
            .details = "The file replaces the ledger's list. Payout files and API requests are checked against it, "
                       "and so is every payment before it is signed.",
            .examples = {"deny import denied.txt --ledger payroll.db"},
            .options = Options{{.name = "FILE",
                                .help = "On each line an address, and then a reason if there is one.",
                                .required = true}} +
                       ledgerOptions(),
            .run = importDenyList};
}

const Registration denyImportRegistration(denyImportCommand);

} // namespace
} // namespace landfall::cli
