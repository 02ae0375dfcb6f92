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

std::vector<IntentId> chosenIntents(const Arguments& arguments) {
    arguments.allowOneOf({"--run", "--intent"});
    if (!arguments.has("--run") && !arguments.has("--intent"))
        throw Refusal("Say which payments: --run NAME, or --intent ID.");
    const auto numbers = arguments.numbers("--intent", 1, std::numeric_limits<std::int64_t>::max());
    return std::vector<IntentId>(numbers.begin(), numbers.end());
}

} // namespace landfall::cli
