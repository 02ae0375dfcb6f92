#include "app/cli/Command.h"
#include "app/cli/Terminal.h"
#include "engine/service/Plans.h"

// The commands for what a user teaches Landfall about their lists: names for mints, and saved mappings.

namespace landfall::cli {
namespace {

Exit addTokenName(const Arguments& arguments) {
    ListSettings settings = loadListSettings();
    settings.nameToken(arguments.text("NAME"), arguments.address("MINT"));
    saveListSettings(settings);
    print(fill("%1 now means the mint %2.", arguments.text("NAME").toUpper(), arguments.address("MINT")));
    return Exit::Done;
}

Exit listTokenNames(const Arguments&) {
    const ListSettings settings = loadListSettings();
    std::vector<QStringList> rows{{"NAME", "MINT"}};
    for (const auto& [name, mint] : settings.tokens)
        rows.push_back({name, toText(mint)});
    print(settings.tokens.empty() ? "You have named no tokens. `token add` names one." : layOut(rows));
    return Exit::Done;
}

Exit removeTokenName(const Arguments& arguments) {
    ListSettings settings = loadListSettings();
    const std::size_t removed = settings.tokens.erase(arguments.text("NAME").toUpper());
    if (removed == 0)
        throw Refusal("No token has that name. `token list` shows them.");
    saveListSettings(settings);
    print("Removed the name.");
    return Exit::Done;
}

Exit listMappings(const Arguments&) {
    const ListSettings settings = loadListSettings();
    std::vector<QStringList> rows{{"NUMBER", "COLUMNS", "HEADINGS"}};
    for (const auto& [headings, columns] : settings.mappings)
        rows.push_back({toText(rows.size()), printable(columns), printable(headings)});
    print(settings.mappings.empty() ? "No mapping is saved. `pay --save-mapping` saves one." : layOut(rows));
    return Exit::Done;
}

Exit removeMapping(const Arguments& arguments) {
    ListSettings settings = loadListSettings();
    if (settings.mappings.empty())
        throw Refusal("No mapping is saved.");
    const std::int64_t number = arguments.number("NUMBER", 1, std::ssize(settings.mappings)).value();
    settings.mappings.erase(std::next(settings.mappings.begin(), number - 1));
    saveListSettings(settings);
    print("Removed the mapping.");
    return Exit::Done;
}

Command tokenAddCommand() {
    return {.name = "token add",
            .topic = Topic::Paying,
            .summary = "Give a mint a name of your own",
            .details = "Files and --mint can then use the name. Take the mint's address from its issuer.",
            .examples = {"token add POINTS 7GYkTfpTnMsSxPQfKQvV5nNkZ6bB3cS9yFqkY2vWd4Lm"},
            .options = {{.name = "NAME", .help = "Letters and digits. Case does not count.", .required = true},
                        {.name = "MINT", .help = "The mint's address.", .required = true}},
            .run = addTokenName};
}

Command tokenListCommand() {
    return {.name = "token list",
            .topic = Topic::Paying,
            .summary = "Show your names for mints",
            .examples = {"token list"},
            .run = listTokenNames};
}

Command tokenRemoveCommand() {
    return {.name = "token remove",
            .topic = Topic::Paying,
            .summary = "Forget one of your names for a mint",
            .examples = {"token remove POINTS"},
            .options = {{.name = "NAME", .help = "As `token list` shows it.", .required = true}},
            .run = removeTokenName};
}

Command mappingListCommand() {
    return {.name = "mapping list",
            .topic = Topic::Paying,
            .summary = "Show the saved mappings of columns",
            .examples = {"mapping list"},
            .run = listMappings};
}

Command mappingRemoveCommand() {
    return {.name = "mapping remove",
            .topic = Topic::Paying,
            .summary = "Forget a saved mapping of columns",
            .examples = {"mapping remove 1"},
            .options = {{.name = "NUMBER", .help = "As `mapping list` shows it.", .required = true}},
            .run = removeMapping};
}

const Registration tokenAddRegistration(tokenAddCommand);
const Registration tokenListRegistration(tokenListCommand);
const Registration tokenRemoveRegistration(tokenRemoveCommand);
const Registration mappingListRegistration(mappingListCommand);
const Registration mappingRemoveRegistration(mappingRemoveCommand);

} // namespace
} // namespace landfall::cli
