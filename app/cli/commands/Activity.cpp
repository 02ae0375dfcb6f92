#include "app/cli/CommonOptions.h"
#include "app/cli/Session.h"
#include "app/cli/Terminal.h"
#include "engine/text/Story.h"
#include "engine/text/Words.h"

namespace landfall::cli {
namespace {

constexpr std::int64_t actsByDefault = 50;
constexpr std::int64_t mostActs = 1'000'000;

Exit listActs(const Arguments& arguments) {
    const std::int64_t limit = arguments.number("--last", 1, mostActs).value_or(actsByDefault);
    std::vector<QStringList> rows{{"When", "Who", "What", "On", "Details"}};
    for (const RecordedAct& act : actsIn(*openLedger(arguments), limit)) {
        const Event& event = act.event;
        rows.push_back({toText(event.at), printable(event.act.actor), wordsFor(event.kind), printable(subjectOf(act)),
                        toText(event.act.reason).simplified()});
    }
    print(layOut(rows));
    return Exit::Done;
}

Command activityCommand() {
    return {
        .name = "activity",
        .topic = Topic::Looking,
        .summary = "Show who did what, newest first",
        .details =
            "Imports, pauses, resumes, retries, cancellations, verdicts and changes of settings. For scripts, `export --table events` has every event.",
        .examples = {"activity --last 20 --ledger payroll.db"},
        .options = Options{{"--last", "N", "How many acts to show. Default: 50."}} + ledgerOptions(),
        .run = listActs};
}

const Registration activityRegistration(activityCommand);

} // namespace
} // namespace landfall::cli
