#include "app/cli/Amending.h"

#include "app/cli/CommonOptions.h"

namespace landfall::cli {

Options amendingOptions() {
    return Options{{"--run", "NAME", "Every such payment of this run."},
                   {.name = "--intent",
                    .value = "ID",
                    .help = "These payments, by the ids that `status` and `export` show.",
                    .list = true}} +
           decisionOptions(false) + outputOption() + ledgerOptions();
}

void requireSelection(const Arguments& arguments) {
    arguments.allowOneOf({"--run", "--intent"});
    if (!arguments.has("--run") && !arguments.has("--intent"))
        throw Refusal("Say which payments: --run NAME, or --intent ID.");
}

Selection selectionOf(const Arguments& arguments, const Ledger& ledger) {
    if (arguments.has("--run"))
        return ledger.runs.named(arguments.text("--run")).id;
    std::vector<ChosenPayment> chosen;
    for (const std::int64_t id : arguments.numbers("--intent", 1, std::numeric_limits<std::int64_t>::max()))
        chosen.push_back({IntentId(id)});
    return chosen;
}

} // namespace landfall::cli
