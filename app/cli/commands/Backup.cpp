#include "app/cli/CommonOptions.h"
#include "app/cli/Session.h"
#include "app/cli/Terminal.h"

namespace landfall::cli {
namespace {

Exit backUp(const Arguments& arguments) {
    const QString path = arguments.text("FILE");
    openLedger(arguments)->backUp(path);
    print(fill("Copied the ledger to %1.", path));
    return Exit::Done;
}

Command backupCommand() {
    return {.name = "backup",
            .topic = Topic::Looking,
            .summary = "Copy the ledger to a new file",
            .details = "The copy is consistent, even while another process is sending. `restore` puts one back, "
                       "and records what was paid since.",
            .examples = {"backup payroll-2030-01.db --ledger payroll.db"},
            .options = Options{{.name = "FILE", .help = "The copy. It must not exist yet.", .required = true}} +
                       ledgerOptions(),
            .run = backUp};
}

const Registration backupRegistration(backupCommand);

} // namespace
} // namespace landfall::cli
